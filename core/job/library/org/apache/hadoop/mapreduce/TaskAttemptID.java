package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Names one try at a task, as in "attempt_local1_0001_m_000000_0". */
public class TaskAttemptID extends ID {
  protected static final String ATTEMPT = "attempt";

  private final TaskID taskId;

  public TaskAttemptID(TaskID taskId, int id) {
    super(id);
    if (taskId == null) throw new IllegalArgumentException("taskId cannot be null");
    this.taskId = taskId;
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

  public static TaskAttemptID forName(String text) throws IllegalArgumentException {
    if (text == null) return null;
    try {
      String[] parts = parts(text, ATTEMPT, 6);
      return new org.apache.hadoop.mapred.TaskAttemptID(TaskID.parse(parts), Integer.parseInt(parts[5]));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("TaskAttemptId string : " + text + " is not properly formed");
    }
  }

  public JobID getJobID() {
    return taskId.getJobID();
  }

  public TaskID getTaskID() {
    return taskId;
  }

  @Deprecated
  public boolean isMap() {
    return taskId.isMap();
  }

  public TaskType getTaskType() {
    return taskId.getTaskType();
  }

  public int compareTo(ID other) {
    int order = taskId.compareTo(((TaskAttemptID) other).taskId);
    return order != 0 ? order : super.compareTo(other);
  }

  public int hashCode() {
    return taskId.hashCode() * 5 + id;
  }

  protected StringBuilder appendTo(StringBuilder builder) {
    return taskId.appendTo(builder).append("_" + id);
  }

  public String toString() {
    return appendTo(new StringBuilder(ATTEMPT)).toString();
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    taskId.readFields(in);
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    taskId.write(out);
  }
}
