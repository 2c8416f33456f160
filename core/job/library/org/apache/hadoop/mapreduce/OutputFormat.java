package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** Says where and how a job's output is written. */
public abstract class OutputFormat<K, V> {
  public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context)
      throws IOException, InterruptedException;

  public abstract void checkOutputSpecs(JobContext context) throws IOException, InterruptedException;

  public abstract OutputCommitter getOutputCommitter(TaskAttemptContext context)
      throws IOException, InterruptedException;
}
