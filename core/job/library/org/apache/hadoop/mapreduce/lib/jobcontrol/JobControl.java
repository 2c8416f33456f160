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
import shufflelab.lang.Threads;

/** Submits jobs in the order that their dependencies allow. Its run method goes on until stop is called. */
public class JobControl implements Runnable {
  public enum ThreadState { RUNNING, SUSPENDED, STOPPED, STOPPING, READY }

  // How often to look at jobs that wait for something outside this group.
  private static final long POLL_NANOS = 5_000_000_000L;

  private final String groupName;
  private final List<ControlledJob> unfinished = new LinkedList<>();
  private final List<ControlledJob> successful = new LinkedList<>();
  private final List<ControlledJob> failed = new LinkedList<>();
  private ThreadState state = ThreadState.READY;
  private int added;

  public JobControl(String groupName) {
    this.groupName = groupName;
  }

  public String addJob(ControlledJob job) {
    job.setJobID(groupName + added++);
    job.setJobState(ControlledJob.State.WAITING);
    unfinished.add(job);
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

  public List<ControlledJob> getSuccessfulJobList() {
    return new ArrayList<>(successful);
  }

  public List<ControlledJob> getFailedJobList() {
    return new ArrayList<>(failed);
  }

  public boolean allFinished() {
    return unfinished.isEmpty();
  }

  public ThreadState getThreadState() {
    return state;
  }

  public void stop() {
    state = ThreadState.STOPPING;
  }

  public void suspend() {
    if (state == ThreadState.RUNNING) state = ThreadState.SUSPENDED;
  }

  public void resume() {
    if (state == ThreadState.SUSPENDED) state = ThreadState.RUNNING;
  }

  public void run() {
    if (hasCycle()) throw new IllegalArgumentException("job control has circular dependency");
    state = ThreadState.RUNNING;
    try {
      while (state != ThreadState.STOPPING) {
        boolean advanced = state == ThreadState.RUNNING && advance();
        if (!advanced) awaitChange();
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
    // A job has ended when submit returns. Those that wait for it see so in the next round, as they would in Hadoop.
    for (ControlledJob job : unfinished) job.noteOutcome();
    for (ControlledJob job : new ArrayList<>(unfinished)) {
      job.checkPrerequisites();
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

  private void awaitChange() {
    ThreadState before = state;
    int known = added;
    try {
      Threads.await(() -> state != before || added != known, unfinished.isEmpty() ? Threads.FOREVER : POLL_NANOS);
    } catch (InterruptedException ignored) {
      // Only stop ends the run.
    }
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

  private List<ControlledJob> jobsIn(ControlledJob.State wanted) {
    List<ControlledJob> jobs = new LinkedList<>(unfinished);
    jobs.removeIf(job -> job.getJobState() != wanted);
    return jobs;
  }
}
