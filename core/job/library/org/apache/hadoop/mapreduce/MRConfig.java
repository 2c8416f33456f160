package org.apache.hadoop.mapreduce;

/** The names of a cluster's properties. */
public interface MRConfig {
  String FRAMEWORK_NAME = "mapreduce.framework.name";
  String CLASSIC_FRAMEWORK_NAME = "classic";
  String YARN_FRAMEWORK_NAME = "yarn";
  String LOCAL_FRAMEWORK_NAME = "local";
  String LOCAL_DIR = "mapreduce.cluster.local.dir";
  String TEMP_DIR = "mapreduce.cluster.temp.dir";
  String MASTER_ADDRESS = "mapreduce.jobtracker.address";
}
