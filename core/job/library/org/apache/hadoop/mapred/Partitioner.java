package org.apache.hadoop.mapred;

/** Chooses the reducer for each record that a mapper writes. */
public interface Partitioner<K2, V2> extends JobConfigurable {
  int getPartition(K2 key, V2 value, int numPartitions);
}
