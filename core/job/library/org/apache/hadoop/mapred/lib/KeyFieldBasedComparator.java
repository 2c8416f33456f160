package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;

/** Orders Text keys by their fields, with the options -k, -n and -r of Unix sort. */
public class KeyFieldBasedComparator<K, V>
    extends org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator<K, V> implements JobConfigurable {
  public void configure(JobConf job) {
    setConf(job);
  }
}
