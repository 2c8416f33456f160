package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;

/** The base of formats that wrap another. */
public class FilterOutputFormat<K, V> implements OutputFormat<K, V> {
  public static class FilterRecordWriter<K, V> implements RecordWriter<K, V> {
    protected RecordWriter<K, V> rawWriter;

    public FilterRecordWriter() throws IOException {}

    public FilterRecordWriter(RecordWriter<K, V> rawWriter) throws IOException {
      this.rawWriter = rawWriter;
    }

    public void write(K key, V value) throws IOException {
      writer().write(key, value);
    }

    public void close(Reporter reporter) throws IOException {
      writer().close(reporter);
    }

    private RecordWriter<K, V> writer() throws IOException {
      if (rawWriter == null) throw new IOException("Record Writer not set for FilterRecordWriter");
      return rawWriter;
    }
  }

  protected OutputFormat<K, V> baseOut;

  public FilterOutputFormat() {}

  public FilterOutputFormat(OutputFormat<K, V> out) {
    baseOut = out;
  }

  public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
      throws IOException {
    return base(job).getRecordWriter(ignored, job, name, progress);
  }

  public void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException {
    base(job).checkOutputSpecs(ignored, job);
  }

  OutputFormat<K, V> base(JobConf job) throws IOException {
    if (baseOut == null) throw new IOException("Outputformat not set for FilterOutputFormat");
    return baseOut;
  }
}
