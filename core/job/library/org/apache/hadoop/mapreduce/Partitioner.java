package org.apache.hadoop.mapreduce;

/** Chooses the reducer for each record that a mapper writes. */
public abstract class Partitioner<KEY, VALUE> {
  public abstract int getPartition(KEY key, VALUE value, int numPartitions);
}
