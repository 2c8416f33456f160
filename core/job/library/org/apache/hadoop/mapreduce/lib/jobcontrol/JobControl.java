package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.util.StringUtils;

/** Submits jobs in the order that their dependencies allow. Its run method goes on until stop is called. */
public class JobControl implements Runnable {
  public enum ThreadState { RUNNING, SUSPENDED, STOPPED, STOPPING, READY }

  // How often to look at jobs that wait for something outside this group.
  private static final long POLL_MILLIS = 5000;

  private final String groupName;
  private final List<ControlledJob> unfinished = new LinkedList<>();
  private final List<ControlledJob> successful = new LinkedList<>();
  private final List<ControlledJob> failed = new LinkedList<>();
  private ThreadState state = ThreadState.READY;
  private int added;

  public JobControl(String groupName) {
    this.groupName = groupName;
  }

  public synchronized String addJob(ControlledJob job) {
    job.setJobID(groupName + added++);
    job.setJobState(ControlledJob.State.WAITING);
    unfinished.add(job);
    notifyAll();
    return job.getJobID();
  }

  public void addJobCollection(Collection<ControlledJob> jobs) {
    for (ControlledJob job : jobs) addJob(job);
  }

  public List<ControlledJob> getWaitingJobList() {
    return jobsIn(ControlledJob.State.WAITING);
  }

  public List<ControlledJob> getRunningJobList() {
    return jobsIn(ControlledJob.State.RUNNING);
  }

  public List<ControlledJob> getReadyJobsList() {
    return jobsIn(ControlledJob.State.READY);
  }

  public synchronized List<ControlledJob> getSuccessfulJobList() {
    return new ArrayList<>(successful);
  }

  public synchronized List<ControlledJob> getFailedJobList() {
    return new ArrayList<>(failed);
  }

  public synchronized boolean allFinished() {
    return unfinished.isEmpty();
  }

  public ThreadState getThreadState() {
    return state;
  }

  public synchronized void stop() {
    state = ThreadState.STOPPING;
    notifyAll();
  }

  public synchronized void suspend() {
    if (state == ThreadState.RUNNING) state = ThreadState.SUSPENDED;
  }

  public synchronized void resume() {
    if (state == ThreadState.SUSPENDED) state = ThreadState.RUNNING;
    notifyAll();
  }

  public synchronized void run() {
    if (hasCycle()) throw new IllegalArgumentException("job control has circular dependency");
    state = ThreadState.RUNNING;
    try {
      while (state != ThreadState.STOPPING) {
        if (state == ThreadState.RUNNING && advance()) continue;
        try {
          wait(unfinished.isEmpty() ? 0 : POLL_MILLIS);
        } catch (InterruptedException ignored) {
          // Only stop ends the loop.
        }
      }
    } catch (Throwable e) {
      String message = "Unexpected System Error Occurred: " + StringUtils.stringifyException(e);
      for (ControlledJob job : unfinished) job.end(ControlledJob.State.FAILED, message);
      failed.addAll(unfinished);
      unfinished.clear();
    }
    state = ThreadState.STOPPED;
  }

  /** Submits the jobs that are ready and files those that have ended. False if there were none. */
  private boolean advance() throws IOException {
    boolean advanced = false;
    for (ControlledJob job : new ArrayList<>(unfinished)) {
      job.refresh();
      advanced |= job.isReady() || job.isCompleted();
      if (job.isCompleted()) {
        unfinished.remove(job);
        (job.getJobState() == ControlledJob.State.SUCCESS ? successful : failed).add(job);
      } else if (job.isReady()) {
        job.submit();
      }
    }
    return advanced;
  }

  private boolean hasCycle() {
    Set<ControlledJob> left = new HashSet<>(unfinished);
    int before;
    do {
      before = left.size();
      for (ControlledJob job : unfinished) {
        if (Collections.disjoint(left, job.prerequisites())) left.remove(job);
      }
    } while (left.size() < before);
    return before > 0;
  }

  private synchronized List<ControlledJob> jobsIn(ControlledJob.State wanted) {
    List<ControlledJob> jobs = new LinkedList<>(unfinished);
    jobs.removeIf(job -> job.getJobState() != wanted);
    return jobs;
  }
}
