package org.apache.hadoop.mapred;

import org.apache.hadoop.util.Progressable;

/** A view of a job. */
public interface JobContext extends org.apache.hadoop.mapreduce.JobContext {
  JobConf getJobConf();

  Progressable getProgressible();
}
