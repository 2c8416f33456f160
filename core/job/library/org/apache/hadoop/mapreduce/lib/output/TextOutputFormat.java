package org.apache.hadoop.mapreduce.lib.output;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.job.LineWriter;

/** Writes each record as a line: key, separator, value. */
public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
  public static final String SEPARATOR = LineWriter.SEPARATOR;
  @Deprecated public static final String SEPERATOR = SEPARATOR;

  /** Writes lines to a stream. */
  protected static class LineRecordWriter<K, V> extends RecordWriter<K, V> {
    protected DataOutputStream out;
    private final LineWriter lines;

    public LineRecordWriter(DataOutputStream out, String keyValueSeparator) {
      this(new LineWriter(out, keyValueSeparator));
    }

    public LineRecordWriter(DataOutputStream out) {
      this(out, "\t");
    }

    private LineRecordWriter(LineWriter lines) {
      this.lines = lines;
      out = lines.stream();
    }

    public void write(K key, V value) throws IOException {
      lines.write(key, value);
    }

    public void close(TaskAttemptContext context) throws IOException {
      lines.close();
    }
  }

  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext job) throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    return new LineRecordWriter<>(LineWriter.create(conf, getDefaultWorkFile(job, LineWriter.extension(conf)), false));
  }
}
