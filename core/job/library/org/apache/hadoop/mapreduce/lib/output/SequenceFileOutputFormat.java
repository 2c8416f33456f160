package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SequenceOutput;

/** Writes sequence files. */
public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
  public static SequenceFile.CompressionType getOutputCompressionType(JobContext job) {
    return SequenceOutput.compressionType(job.getConfiguration());
  }

  public static void setOutputCompressionType(Job job, SequenceFile.CompressionType style) {
    SequenceOutput.setCompressionType(job.getConfiguration(), style);
  }

  protected SequenceFile.Writer getSequenceWriter(TaskAttemptContext context, Class<?> keyClass, Class<?> valueClass)
      throws IOException {
    return new SequenceOutput(context.getConfiguration())
        .sequenceFile(getDefaultWorkFile(context, ""), keyClass, valueClass);
  }

  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
    SequenceFile.Writer out = getSequenceWriter(context, context.getOutputKeyClass(), context.getOutputValueClass());
    return new RecordWriter<K, V>() {
      public void write(K key, V value) throws IOException {
        out.append(key, value);
      }

      public void close(TaskAttemptContext context) throws IOException {
        out.close();
      }
    };
  }
}
