package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.StringUtils;

/** A job that JobControl submits once the jobs that it depends on have succeeded. */
public class ControlledJob {
  public enum State { SUCCESS, WAITING, RUNNING, READY, FAILED, DEPENDENT_FAILED }

  public static final String CREATE_DIR = "mapreduce.jobcontrol.createdir.ifnotexist";

  private Job job;
  private List<ControlledJob> prerequisites;
  private State state = State.WAITING;
  private String id = "unassigned";
  private String message = "just initialized";

  public ControlledJob(Job job, List<ControlledJob> dependingJobs) throws IOException {
    this.job = job;
    prerequisites = dependingJobs;
  }

  public ControlledJob(Configuration conf) throws IOException {
    this(Job.getInstance(conf), null);
  }

  public String getJobName() {
    return job.getJobName();
  }

  public void setJobName(String jobName) {
    job.setJobName(jobName);
  }

  public String getJobID() {
    return id;
  }

  public void setJobID(String id) {
    this.id = id;
  }

  public JobID getMapredJobId() {
    return job.getJobID();
  }

  public Job getJob() {
    return job;
  }

  public void setJob(Job job) {
    this.job = job;
  }

  public State getJobState() {
    return state;
  }

  protected void setJobState(State state) {
    this.state = state;
  }

  public String getMessage() {
    return message;
  }

  public void setMessage(String message) {
    this.message = message;
  }

  /** The jobs that this one depends on, or null. */
  public List<ControlledJob> getDependentJobs() {
    return prerequisites;
  }

  public boolean addDependingJob(ControlledJob dependingJob) {
    if (state != State.WAITING) return false;
    if (prerequisites == null) prerequisites = new ArrayList<>();
    return prerequisites.add(dependingJob);
  }

  public boolean isCompleted() {
    return state == State.SUCCESS || hasFailed();
  }

  public boolean isReady() {
    return state == State.READY;
  }

  public void killJob() throws IOException, InterruptedException {
    job.killJob();
  }

  public void failJob(String message) throws IOException, InterruptedException {
    end(State.FAILED, message);
  }

  public String toString() {
    StringBuilder text =
        new StringBuilder("job name:\t" + getJobName() + "\njob id:\t" + id + "\njob state:\t" + state);
    text.append("\njob mapred id:\t" + job.getJobID() + "\njob message:\t" + message + "\n");
    int count = prerequisites().size();
    text.append(count == 0 ? "job has no depending job:\t\n" : "job has " + count + " dependeng jobs:\n");
    for (int i = 0; i < count; i++) {
      text.append("\t depending job " + i + ":\t" + prerequisites.get(i).getJobName() + "\n");
    }
    return text.toString();
  }

  protected void submit() {
    try {
      if (job.getConfiguration().getBoolean(CREATE_DIR, false)) {
        for (Path input : FileInputFormat.getInputPaths(job)) {
          FileSystem fs = input.getFileSystem(job.getConfiguration());
          if (!fs.exists(input)) fs.mkdirs(input);
        }
      }
      job.submit();
      state = State.RUNNING;
    } catch (Exception e) {
      end(State.FAILED, StringUtils.stringifyException(e));
    }
  }

  List<ControlledJob> prerequisites() {
    return prerequisites == null ? List.of() : prerequisites;
  }

  void noteOutcome() throws IOException {
    if (state != State.RUNNING) return;
    if (job.isSuccessful()) state = State.SUCCESS;
    else end(State.FAILED, "Job failed!");
  }

  void checkPrerequisites() {
    if (state != State.WAITING) return;
    for (int i = 0; i < prerequisites().size(); i++) {
      ControlledJob earlier = prerequisites.get(i);
      earlier.checkPrerequisites();
      if (earlier.hasFailed()) {
        end(State.DEPENDENT_FAILED, "depending job " + i + " with jobID " + earlier.id + " failed. " + earlier.message);
      }
      if (earlier.state != State.SUCCESS) return;
    }
    state = State.READY;
  }

  void end(State state, String message) {
    this.state = state;
    this.message = message;
  }

  private boolean hasFailed() {
    return state == State.FAILED || state == State.DEPENDENT_FAILED;
  }
}
