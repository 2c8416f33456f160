package org.apache.hadoop.mapred;

import shufflelab.job.Submission;

/** How a job stands. */
public class JobStatus extends org.apache.hadoop.mapreduce.JobStatus {
  public static final int RUNNING = 1;
  public static final int SUCCEEDED = 2;
  public static final int FAILED = 3;
  public static final int PREP = 4;
  public static final int KILLED = 5;

  JobStatus(Submission job) {
    super(job);
  }

  public static String getJobRunState(int state) {
    return state >= RUNNING && state <= KILLED ? State.values()[state - 1].name() : "UNKNOWN";
  }

  public JobID getJobID() {
    return JobID.downgrade(super.getJobID());
  }

  @Deprecated
  public String getJobId() {
    return getJobID().toString();
  }

  public int getRunState() {
    return getState().getValue();
  }

  public float setupProgress() {
    return getSetupProgress();
  }

  public float mapProgress() {
    return getMapProgress();
  }

  public float reduceProgress() {
    return getReduceProgress();
  }

  public float cleanupProgress() {
    return getCleanupProgress();
  }
}
