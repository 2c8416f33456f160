package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The base of formats that wrap another. */
public class FilterOutputFormat<K, V> extends OutputFormat<K, V> {
  public static class FilterRecordWriter<K, V> extends RecordWriter<K, V> {
    protected RecordWriter<K, V> rawWriter;

    public FilterRecordWriter() {}

    public FilterRecordWriter(RecordWriter<K, V> recordWriter) {
      rawWriter = recordWriter;
    }

    public void write(K key, V value) throws IOException, InterruptedException {
      writer().write(key, value);
    }

    public void close(TaskAttemptContext context) throws IOException, InterruptedException {
      writer().close(context);
    }

    private RecordWriter<K, V> writer() throws IOException {
      if (rawWriter == null) throw new IOException("Record Writer not set for FilterRecordWriter");
      return rawWriter;
    }
  }

  protected OutputFormat<K, V> baseOut;

  public FilterOutputFormat() {}

  public FilterOutputFormat(OutputFormat<K, V> baseOut) {
    this.baseOut = baseOut;
  }

  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
    return base(context).getRecordWriter(context);
  }

  public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException {
    base(context).checkOutputSpecs(context);
  }

  public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException {
    return base(context).getOutputCommitter(context);
  }

  OutputFormat<K, V> base(JobContext context) throws IOException {
    if (baseOut == null) throw new IOException("OutputFormat not set for FilterOutputFormat");
    return baseOut;
  }
}
