package org.apache.hadoop.mapreduce;

import shufflelab.job.Submission;

/** How a job stands. */
public class JobStatus {
  /** A job has always ended by the time that its driver can ask. */
  public enum State {
    RUNNING, SUCCEEDED, FAILED, PREP, KILLED;

    public int getValue() {
      return ordinal() + 1;
    }
  }

  private final Submission job;

  protected JobStatus(Submission job) {
    this.job = job;
  }

  public JobID getJobID() {
    return job.id;
  }

  public String getJobName() {
    return job.conf.getJobName();
  }

  public String getUsername() {
    return job.conf.getUser();
  }

  public String getQueue() {
    return "default";
  }

  public State getState() {
    return job.succeeded ? State.SUCCEEDED : State.FAILED;
  }

  public boolean isJobComplete() {
    return true;
  }

  public float getSetupProgress() {
    return 1;
  }

  public float getMapProgress() {
    return job.mapProgress();
  }

  public float getReduceProgress() {
    return job.reduceProgress();
  }

  public float getCleanupProgress() {
    return 1;
  }

  /** Local mode keeps no times. */
  public long getStartTime() {
    return 0;
  }

  public long getFinishTime() {
    return 0;
  }

  public String getFailureInfo() {
    return "NA";
  }

  public String getSchedulingInfo() {
    return "NA";
  }

  public String getTrackingUrl() {
    return "http://localhost:8080/";
  }

  public String getHistoryFile() {
    return "";
  }

  public boolean isRetired() {
    return false;
  }

  public boolean isUber() {
    return false;
  }
}
