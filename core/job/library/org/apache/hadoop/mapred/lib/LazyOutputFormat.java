package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;

/** Creates a task's output file only when the first record is written. */
public class LazyOutputFormat<K, V> extends FilterOutputFormat<K, V> {
  private static final String OUTPUT_FORMAT = "mapreduce.output.lazyoutputformat.outputformat";

  public static void setOutputFormatClass(JobConf job, Class<? extends OutputFormat> theClass) {
    job.setOutputFormat(LazyOutputFormat.class);
    job.setClass(OUTPUT_FORMAT, theClass, OutputFormat.class);
  }

  public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
      throws IOException {
    OutputFormat<K, V> format = base(job);
    return new FilterRecordWriter<K, V>() {
      public void write(K key, V value) throws IOException {
        if (rawWriter == null) rawWriter = format.getRecordWriter(ignored, job, name, progress);
        rawWriter.write(key, value);
      }

      public void close(Reporter reporter) throws IOException {
        if (rawWriter != null) rawWriter.close(reporter);
      }
    };
  }

  OutputFormat<K, V> base(JobConf job) throws IOException {
    if (baseOut != null) return baseOut;
    Class<?> format = job.getClass(OUTPUT_FORMAT, null);
    if (format == null) throw new IOException("Ouput format not set for LazyOutputFormat");
    return baseOut = (OutputFormat<K, V>) ReflectionUtils.newInstance(format, job);
  }
}
