package org.apache.hadoop.mapreduce;

import org.apache.hadoop.util.Progressable;

/** A view of one task. */
public interface TaskAttemptContext extends JobContext, Progressable {
  TaskAttemptID getTaskAttemptID();

  void setStatus(String message);

  String getStatus();

  float getProgress();

  Counter getCounter(Enum<?> counterName);

  Counter getCounter(String groupName, String counterName);
}
