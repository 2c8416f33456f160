package org.apache.hadoop.mapred;

import org.apache.hadoop.util.Progressable;

/** A job's configuration and id. */
public class JobContextImpl extends org.apache.hadoop.mapreduce.task.JobContextImpl implements JobContext {
  public JobContextImpl(JobConf conf, org.apache.hadoop.mapreduce.JobID jobId) {
    super(conf, jobId);
  }

  public JobConf getJobConf() {
    return conf;
  }

  public Progressable getProgressible() {
    return Reporter.NULL;
  }
}
