package org.apache.hadoop.mapred;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import shufflelab.job.Lines;

/** Reads a split as lines, each keyed by its offset in the file. */
public class LineRecordReader implements RecordReader<LongWritable, Text> {
  /** Reads lines from a stream. */
  @Deprecated
  public static class LineReader extends org.apache.hadoop.util.LineReader {
    public LineReader(InputStream in, Configuration conf) throws IOException {
      super(in, conf);
    }

    public LineReader(InputStream in, Configuration conf, byte[] recordDelimiter) throws IOException {
      super(in, conf, recordDelimiter);
    }
  }

  private final Lines lines;

  public LineRecordReader(Configuration job, FileSplit split) throws IOException {
    this(job, split, null);
  }

  public LineRecordReader(Configuration job, FileSplit split, byte[] recordDelimiter) throws IOException {
    lines = new Lines(job, split.getPath(), split.getStart(), split.getLength(), recordDelimiter, false);
  }

  public LineRecordReader(InputStream in, long offset, long endOffset, int maxLineLength) {
    this(in, offset, endOffset, maxLineLength, null);
  }

  public LineRecordReader(InputStream in, long offset, long endOffset, int maxLineLength, byte[] recordDelimiter) {
    lines = new Lines(in, offset, endOffset, recordDelimiter, maxLineLength);
  }

  public LineRecordReader(InputStream in, long offset, long endOffset, Configuration job) throws IOException {
    this(in, offset, endOffset, job, null);
  }

  public LineRecordReader(InputStream in, long offset, long endOffset, Configuration job, byte[] recordDelimiter)
      throws IOException {
    this(in, offset, endOffset, job.getInt(Lines.MAX_LENGTH, Integer.MAX_VALUE), recordDelimiter);
  }

  public LongWritable createKey() {
    return new LongWritable();
  }

  public Text createValue() {
    return new Text();
  }

  public boolean next(LongWritable key, Text value) throws IOException {
    return lines.next(key, value);
  }

  public float getProgress() throws IOException {
    return lines.progress();
  }

  public long getPos() throws IOException {
    return lines.position();
  }

  public void close() throws IOException {
    lines.close();
  }
}
