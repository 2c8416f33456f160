package org.apache.hadoop.mapred.jobcontrol;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

/** A job that JobControl submits once the jobs that it depends on have succeeded. */
public class Job extends ControlledJob {
  public static final int SUCCESS = 0;
  public static final int WAITING = 1;
  public static final int RUNNING = 2;
  public static final int READY = 3;
  public static final int FAILED = 4;
  public static final int DEPENDENT_FAILED = 5;

  public Job(JobConf jobConf, ArrayList<?> dependingJobs) throws IOException {
    super(org.apache.hadoop.mapreduce.Job.getInstance(jobConf), (List) dependingJobs);
  }

  public Job(JobConf conf) throws IOException {
    super(conf);
  }

  public JobID getAssignedJobID() {
    return getMapredJobId() == null ? null : JobID.downgrade(getMapredJobId());
  }

  @Deprecated
  public String getMapredJobID() {
    return getMapredJobId() == null ? null : getMapredJobId().toString();
  }

  public JobConf getJobConf() {
    return new JobConf(getJob().getConfiguration());
  }

  public void setJobConf(JobConf jobConf) {
    try {
      setJob(org.apache.hadoop.mapreduce.Job.getInstance(jobConf));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int getState() {
    return getJobState().ordinal();
  }

  public boolean addDependingJob(Job dependingJob) {
    return super.addDependingJob(dependingJob);
  }

  public JobClient getJobClient() {
    try {
      return new JobClient(getJobConf());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public ArrayList<Job> getDependingJobs() {
    return JobControl.asOld(getDependentJobs());
  }
}
