package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.job.Lines;

/** Reads a split as lines, each keyed by its offset in the file. */
public class LineRecordReader extends RecordReader<LongWritable, Text> {
  public static final String MAX_LINE_LENGTH = Lines.MAX_LENGTH;

  private final byte[] delimiter;
  private Lines lines;
  private LongWritable key;
  private Text value;

  public LineRecordReader() {
    this(null);
  }

  public LineRecordReader(byte[] recordDelimiter) {
    delimiter = recordDelimiter;
  }

  public void initialize(InputSplit genericSplit, TaskAttemptContext context) throws IOException {
    FileSplit split = (FileSplit) genericSplit;
    close();
    Configuration conf = context.getConfiguration();
    lines = new Lines(conf, split.getPath(), split.getStart(), split.getLength(), delimiter, true);
  }

  public boolean nextKeyValue() throws IOException {
    if (key == null) {
      key = new LongWritable();
      value = new Text();
    }
    if (lines.next(key, value)) return true;
    key = null;
    value = null;
    return false;
  }

  public LongWritable getCurrentKey() {
    return key;
  }

  public Text getCurrentValue() {
    return value;
  }

  public float getProgress() throws IOException {
    return lines == null ? 0 : lines.progress();
  }

  public void close() throws IOException {
    if (lines != null) lines.close();
  }
}
