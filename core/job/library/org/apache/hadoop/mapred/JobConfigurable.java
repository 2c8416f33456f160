package org.apache.hadoop.mapred;

/** Is given the job's configuration when it is made. */
public interface JobConfigurable {
  void configure(JobConf job);
}
