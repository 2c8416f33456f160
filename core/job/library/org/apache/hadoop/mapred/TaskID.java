package org.apache.hadoop.mapred;

import org.apache.hadoop.mapreduce.TaskType;

/** Names a task. */
public class TaskID extends org.apache.hadoop.mapreduce.TaskID {
  public TaskID(org.apache.hadoop.mapreduce.JobID jobId, TaskType type, int id) {
    super(JobID.downgrade(jobId), type, id);
  }

  public TaskID(String jtIdentifier, int jobId, TaskType type, int id) {
    this(new JobID(jtIdentifier, jobId), type, id);
  }

  @Deprecated
  public TaskID(org.apache.hadoop.mapreduce.JobID jobId, boolean isMap, int id) {
    super(JobID.downgrade(jobId), isMap, id);
  }

  @Deprecated
  public TaskID(String jtIdentifier, int jobId, boolean isMap, int id) {
    this(new JobID(jtIdentifier, jobId), isMap, id);
  }

  public TaskID() {
    this(new JobID(), TaskType.REDUCE, 0);
  }

  public static TaskID downgrade(org.apache.hadoop.mapreduce.TaskID id) {
    return id instanceof TaskID ? (TaskID) id : new TaskID(id.getJobID(), id.getTaskType(), id.getId());
  }

  public static TaskID forName(String text) throws IllegalArgumentException {
    return (TaskID) org.apache.hadoop.mapreduce.TaskID.forName(text);
  }

  public JobID getJobID() {
    return (JobID) super.getJobID();
  }
}
