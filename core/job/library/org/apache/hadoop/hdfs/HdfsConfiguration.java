package org.apache.hadoop.hdfs;

import org.apache.hadoop.conf.Configuration;

/** A Configuration for HDFS clients. */
public class HdfsConfiguration extends Configuration {
  public HdfsConfiguration() {}

  public HdfsConfiguration(boolean loadDefaults) {
    super(loadDefaults);
  }

  public HdfsConfiguration(Configuration other) {
    super(other);
  }
}
