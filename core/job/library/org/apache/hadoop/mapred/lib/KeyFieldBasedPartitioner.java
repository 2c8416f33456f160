package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Partitions by a hash of the key's fields that the -k options select. */
public class KeyFieldBasedPartitioner<K2, V2>
    extends org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner<K2, V2> implements Partitioner<K2, V2> {
  public void configure(JobConf job) {
    setConf(job);
  }
}
