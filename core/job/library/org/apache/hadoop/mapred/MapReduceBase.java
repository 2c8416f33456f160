package org.apache.hadoop.mapred;

import java.io.IOException;

/** A mapper or reducer that needs neither setting up nor closing. */
public class MapReduceBase implements org.apache.hadoop.io.Closeable, JobConfigurable {
  public void configure(JobConf job) {}

  public void close() throws IOException {}
}
