package org.apache.hadoop.mapreduce.lib.output;

import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Discards all output. */
public class NullOutputFormat<K, V> extends OutputFormat<K, V> {
  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) {
    return new RecordWriter<K, V>() {
      public void write(K key, V value) {}

      public void close(TaskAttemptContext context) {}
    };
  }

  public void checkOutputSpecs(JobContext context) {}

  public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
    return new OutputCommitter() {
      public void setupJob(JobContext job) {}

      public void setupTask(TaskAttemptContext task) {}

      public boolean needsTaskCommit(TaskAttemptContext task) {
        return false;
      }

      public void commitTask(TaskAttemptContext task) {}

      public void abortTask(TaskAttemptContext task) {}
    };
  }
}
