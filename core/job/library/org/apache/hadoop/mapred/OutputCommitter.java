package org.apache.hadoop.mapred;

import java.io.IOException;

/** Is told when a job and each of its tasks begin and end. The new API's calls are passed on to the old API's. */
public abstract class OutputCommitter extends org.apache.hadoop.mapreduce.OutputCommitter {
  public abstract void setupJob(JobContext context) throws IOException;

  @Deprecated
  public void cleanupJob(JobContext context) throws IOException {}

  public void commitJob(JobContext context) throws IOException {
    cleanupJob(context);
  }

  public void abortJob(JobContext context, int state) throws IOException {
    cleanupJob(context);
  }

  public abstract void setupTask(TaskAttemptContext context) throws IOException;

  public abstract boolean needsTaskCommit(TaskAttemptContext context) throws IOException;

  public abstract void commitTask(TaskAttemptContext context) throws IOException;

  public abstract void abortTask(TaskAttemptContext context) throws IOException;

  public boolean isRecoverySupported(JobContext context) throws IOException {
    return isRecoverySupported();
  }

  public void recoverTask(TaskAttemptContext context) throws IOException {}

  public final void setupJob(org.apache.hadoop.mapreduce.JobContext context) throws IOException {
    setupJob((JobContext) context);
  }

  public final void commitJob(org.apache.hadoop.mapreduce.JobContext context) throws IOException {
    commitJob((JobContext) context);
  }

  public final void abortJob(org.apache.hadoop.mapreduce.JobContext context,
      org.apache.hadoop.mapreduce.JobStatus.State state) throws IOException {
    abortJob((JobContext) context, state.getValue());
  }

  public final void setupTask(org.apache.hadoop.mapreduce.TaskAttemptContext context) throws IOException {
    setupTask((TaskAttemptContext) context);
  }

  public final boolean needsTaskCommit(org.apache.hadoop.mapreduce.TaskAttemptContext context) throws IOException {
    return needsTaskCommit((TaskAttemptContext) context);
  }

  public final void commitTask(org.apache.hadoop.mapreduce.TaskAttemptContext context) throws IOException {
    commitTask((TaskAttemptContext) context);
  }

  public final void abortTask(org.apache.hadoop.mapreduce.TaskAttemptContext context) throws IOException {
    abortTask((TaskAttemptContext) context);
  }
}
