package org.apache.hadoop.mapred;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Progressable;
import shufflelab.job.LineWriter;

/** Writes each record as a line: key, separator, value. */
public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
  /** Writes lines to a stream. */
  protected static class LineRecordWriter<K, V> implements RecordWriter<K, V> {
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

    public void close(Reporter reporter) throws IOException {
      lines.close();
    }
  }

  public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
      throws IOException {
    Path file = getTaskOutputPath(job, name + LineWriter.extension(job));
    return new LineRecordWriter<>(LineWriter.create(job, file, true));
  }
}
