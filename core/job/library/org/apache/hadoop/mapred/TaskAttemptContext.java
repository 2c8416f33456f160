package org.apache.hadoop.mapred;

import org.apache.hadoop.util.Progressable;

/** A view of one task. */
public interface TaskAttemptContext extends org.apache.hadoop.mapreduce.TaskAttemptContext {
  TaskAttemptID getTaskAttemptID();

  JobConf getJobConf();

  Progressable getProgressible();
}
