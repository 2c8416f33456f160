package org.apache.hadoop.mapred.jobcontrol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

/** Submits jobs in the order that their dependencies allow. */
public class JobControl extends org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl {
  public JobControl(String groupName) {
    super(groupName);
  }

  public ArrayList<Job> getWaitingJobs() {
    return asOld(getWaitingJobList());
  }

  public ArrayList<Job> getRunningJobs() {
    return asOld(getRunningJobList());
  }

  public ArrayList<Job> getReadyJobs() {
    return asOld(getReadyJobsList());
  }

  public ArrayList<Job> getSuccessfulJobs() {
    return asOld(getSuccessfulJobList());
  }

  public ArrayList<Job> getFailedJobs() {
    return asOld(getFailedJobList());
  }

  public void addJobs(Collection<Job> jobs) {
    for (Job job : jobs) addJob(job);
  }

  public int getState() {
    return getThreadState().ordinal();
  }

  static ArrayList<Job> asOld(List<ControlledJob> jobs) {
    ArrayList<Job> old = new ArrayList<>();
    for (ControlledJob job : jobs) old.add((Job) job);
    return old;
  }
}
