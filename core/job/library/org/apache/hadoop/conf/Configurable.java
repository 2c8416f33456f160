package org.apache.hadoop.conf;

/** Something that takes a Configuration. */
public interface Configurable {
  void setConf(Configuration conf);

  Configuration getConf();
}
