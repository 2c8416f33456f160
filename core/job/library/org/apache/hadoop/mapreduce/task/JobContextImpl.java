package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;

/** A job's configuration and id. */
public class JobContextImpl implements JobContext {
  protected final JobConf conf;
  private JobID jobId;

  public JobContextImpl(Configuration conf, JobID jobId) {
    this.conf = conf instanceof JobConf ? (JobConf) conf : new JobConf(conf);
    this.jobId = jobId;
  }

  public Configuration getConfiguration() {
    return conf;
  }

  public JobID getJobID() {
    return jobId;
  }

  public void setJobID(JobID jobId) {
    this.jobId = jobId;
  }
}
