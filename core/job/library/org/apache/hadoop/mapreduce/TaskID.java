package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableUtils;
import shufflelab.time.Digits;

/** Names a task, as in "task_local1_0001_m_000000". */
public class TaskID extends ID {
  protected static final String TASK = "task";
  private static final String LETTERS = "mrsct"; // By TaskType.

  private final JobID jobId;
  private TaskType type;

  public TaskID(JobID jobId, TaskType type, int id) {
    super(id);
    if (jobId == null) throw new IllegalArgumentException("jobId cannot be null");
    this.jobId = jobId;
    this.type = type;
  }

  public TaskID(String jtIdentifier, int jobId, TaskType type, int id) {
    this(new JobID(jtIdentifier, jobId), type, id);
  }

  @Deprecated
  public TaskID(JobID jobId, boolean isMap, int id) {
    this(jobId, isMap ? TaskType.MAP : TaskType.REDUCE, id);
  }

  @Deprecated
  public TaskID(String jtIdentifier, int jobId, boolean isMap, int id) {
    this(new JobID(jtIdentifier, jobId), isMap, id);
  }

  public TaskID() {
    this(new JobID(), TaskType.REDUCE, 0);
  }

  public static TaskID forName(String text) throws IllegalArgumentException {
    if (text == null) return null;
    try {
      return parse(parts(text, TASK, 5));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("TaskId string : " + text + " is not properly formed");
    }
  }

  static org.apache.hadoop.mapred.TaskID parse(String[] parts) {
    TaskType type = parts[3].length() == 1 ? getTaskType(parts[3].charAt(0)) : null;
    if (type == null) throw new IllegalArgumentException();
    return new org.apache.hadoop.mapred.TaskID(parts[1], Integer.parseInt(parts[2]), type, Integer.parseInt(parts[4]));
  }

  public static char getRepresentingCharacter(TaskType type) {
    return LETTERS.charAt(type.ordinal());
  }

  public static TaskType getTaskType(char letter) {
    int index = LETTERS.indexOf(letter);
    return index < 0 ? null : TaskType.values()[index];
  }

  public static String getAllTaskTypes() {
    return "(m|r|s|c|t)";
  }

  public JobID getJobID() {
    return jobId;
  }

  @Deprecated
  public boolean isMap() {
    return type == TaskType.MAP;
  }

  public TaskType getTaskType() {
    return type;
  }

  public int compareTo(ID other) {
    TaskID that = (TaskID) other;
    int order = jobId.compareTo(that.jobId);
    if (order == 0) order = type.compareTo(that.type);
    return order != 0 ? order : super.compareTo(other);
  }

  public int hashCode() {
    return jobId.hashCode() * 524287 + id;
  }

  protected StringBuilder appendTo(StringBuilder builder) {
    return jobId.appendTo(builder).append("_" + getRepresentingCharacter(type) + "_" + Digits.padded(id, 6));
  }

  public String toString() {
    return appendTo(new StringBuilder(TASK)).toString();
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    jobId.readFields(in);
    type = WritableUtils.readEnum(in, TaskType.class);
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    jobId.write(out);
    WritableUtils.writeEnum(out, type);
  }
}
