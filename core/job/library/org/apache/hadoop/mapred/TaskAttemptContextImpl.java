package org.apache.hadoop.mapred;

import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.util.Progressable;

/** A task's configuration, id and reporter. */
public class TaskAttemptContextImpl extends org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl
    implements TaskAttemptContext {
  public TaskAttemptContextImpl(JobConf conf, TaskAttemptID taskId) {
    super(conf, taskId);
  }

  public TaskAttemptContextImpl(JobConf conf, TaskAttemptID taskId, StatusReporter reporter) {
    super(conf, taskId, reporter);
  }

  public TaskAttemptID getTaskAttemptID() {
    return (TaskAttemptID) super.getTaskAttemptID();
  }

  public JobConf getJobConf() {
    return conf;
  }

  public Progressable getProgressible() {
    return this;
  }
}
