package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** Is told when a job and each of its tasks begin and end. */
public abstract class OutputCommitter {
  public abstract void setupJob(JobContext context) throws IOException;

  @Deprecated
  public void cleanupJob(JobContext context) throws IOException {}

  public void commitJob(JobContext context) throws IOException {
    cleanupJob(context);
  }

  public void abortJob(JobContext context, JobStatus.State state) throws IOException {
    cleanupJob(context);
  }

  public abstract void setupTask(TaskAttemptContext context) throws IOException;

  public abstract boolean needsTaskCommit(TaskAttemptContext context) throws IOException;

  public abstract void commitTask(TaskAttemptContext context) throws IOException;

  public abstract void abortTask(TaskAttemptContext context) throws IOException;

  @Deprecated
  public boolean isRecoverySupported() {
    return false;
  }

  public boolean isRecoverySupported(JobContext context) throws IOException {
    return isRecoverySupported();
  }

  public boolean isCommitJobRepeatable(JobContext context) throws IOException {
    return false;
  }

  public void recoverTask(TaskAttemptContext context) throws IOException {}
}
