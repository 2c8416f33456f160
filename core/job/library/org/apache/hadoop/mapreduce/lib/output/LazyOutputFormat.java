package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Creates a task's output file only when the first record is written. */
public class LazyOutputFormat<K, V> extends FilterOutputFormat<K, V> {
  public static String OUTPUT_FORMAT = "mapreduce.output.lazyoutputformat.outputformat";

  public static void setOutputFormatClass(Job job, Class<? extends OutputFormat> theClass) {
    job.setOutputFormatClass(LazyOutputFormat.class);
    job.getConfiguration().setClass(OUTPUT_FORMAT, theClass, OutputFormat.class);
  }

  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
    OutputFormat<K, V> format = base(context);
    return new FilterRecordWriter<K, V>() {
      public void write(K key, V value) throws IOException, InterruptedException {
        if (rawWriter == null) rawWriter = format.getRecordWriter(context);
        rawWriter.write(key, value);
      }

      public void close(TaskAttemptContext task) throws IOException, InterruptedException {
        if (rawWriter != null) rawWriter.close(task);
      }
    };
  }

  OutputFormat<K, V> base(JobContext context) throws IOException {
    if (baseOut != null) return baseOut;
    Class<?> format = context.getConfiguration().getClass(OUTPUT_FORMAT, null);
    if (format == null) throw new IOException("Output Format not set for LazyOutputFormat");
    return baseOut = (OutputFormat<K, V>) ReflectionUtils.newInstance(format, context.getConfiguration());
  }
}
