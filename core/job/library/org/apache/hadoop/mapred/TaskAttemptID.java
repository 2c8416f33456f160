package org.apache.hadoop.mapred;

import org.apache.hadoop.mapreduce.TaskType;

/** Names one try at a task. */
public class TaskAttemptID extends org.apache.hadoop.mapreduce.TaskAttemptID {
  public TaskAttemptID(TaskID taskId, int id) {
    super(taskId, id);
  }

  public TaskAttemptID(String jtIdentifier, int jobId, TaskType type, int taskId, int id) {
    this(new TaskID(jtIdentifier, jobId, type, taskId), id);
  }

  @Deprecated
  public TaskAttemptID(String jtIdentifier, int jobId, boolean isMap, int taskId, int id) {
    this(new TaskID(jtIdentifier, jobId, isMap, taskId), id);
  }

  public TaskAttemptID() {
    this(new TaskID(), 0);
  }

  public static TaskAttemptID downgrade(org.apache.hadoop.mapreduce.TaskAttemptID id) {
    if (id instanceof TaskAttemptID) return (TaskAttemptID) id;
    return new TaskAttemptID(TaskID.downgrade(id.getTaskID()), id.getId());
  }

  public static TaskAttemptID forName(String text) throws IllegalArgumentException {
    return (TaskAttemptID) org.apache.hadoop.mapreduce.TaskAttemptID.forName(text);
  }

  public TaskID getTaskID() {
    return (TaskID) super.getTaskID();
  }

  public JobID getJobID() {
    return (JobID) super.getJobID();
  }
}
