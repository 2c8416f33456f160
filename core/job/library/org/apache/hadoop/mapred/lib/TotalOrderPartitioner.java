package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Gives each reducer one range of the keys. */
public class TotalOrderPartitioner<K, V>
    extends org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner<K, V> implements Partitioner<K, V> {
  public void configure(JobConf job) {
    setConf(job);
  }

  @Deprecated
  public static void setPartitionFile(JobConf job, Path p) {
    setPartitionFile((Configuration) job, p);
  }

  @Deprecated
  public static String getPartitionFile(JobConf job) {
    return getPartitionFile((Configuration) job);
  }
}
