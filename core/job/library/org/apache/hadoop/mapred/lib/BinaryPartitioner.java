package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Partitions by a hash of the key's bytes between two offsets. */
public class BinaryPartitioner<V>
    extends org.apache.hadoop.mapreduce.lib.partition.BinaryPartitioner<V> implements Partitioner<BinaryComparable, V> {
  public void configure(JobConf job) {
    setConf(job);
  }
}
