package org.apache.hadoop.yarn.conf;

import org.apache.hadoop.conf.Configuration;

/** Drivers use it in place of Configuration. There is no cluster for its settings to describe. */
public class YarnConfiguration extends Configuration {
  public YarnConfiguration() {}

  public YarnConfiguration(Configuration other) {
    super(other);
  }
}
