package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/** A task's configuration, id and reporter. */
public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
  private final TaskAttemptID taskId;
  private final StatusReporter reporter;
  private String status = "";

  public TaskAttemptContextImpl(Configuration conf, TaskAttemptID taskId) {
    this(conf, taskId, new DummyReporter());
  }

  public TaskAttemptContextImpl(Configuration conf, TaskAttemptID taskId, StatusReporter reporter) {
    super(conf, taskId.getJobID());
    this.taskId = taskId;
    this.reporter = reporter;
  }

  public TaskAttemptID getTaskAttemptID() {
    return taskId;
  }

  public String getStatus() {
    return status;
  }

  public void setStatus(String status) {
    setStatusString(status);
    reporter.setStatus(status);
  }

  protected void setStatusString(String status) {
    this.status = status;
  }

  public Counter getCounter(Enum<?> counterName) {
    return reporter.getCounter(counterName);
  }

  public Counter getCounter(String groupName, String counterName) {
    return reporter.getCounter(groupName, counterName);
  }

  public void progress() {
    reporter.progress();
  }

  public float getProgress() {
    return reporter.getProgress();
  }

  /** Forgets all that it is told. */
  public static class DummyReporter extends StatusReporter {
    public void setStatus(String status) {}

    public void progress() {}

    public float getProgress() {
      return 0;
    }

    public Counter getCounter(Enum<?> name) {
      return new Counters().findCounter(name);
    }

    public Counter getCounter(String group, String name) {
      return new Counters().findCounter(group, name);
    }
  }
}
