package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Cuts each line into key and value at its first separator byte. */
public class KeyValueLineRecordReader implements RecordReader<Text, Text> {
  private final LineRecordReader lines;
  private final LongWritable offset = new LongWritable();
  private final Text line = new Text();
  private final byte separator;

  public KeyValueLineRecordReader(Configuration job, FileSplit split) throws IOException {
    lines = new LineRecordReader(job, split);
    String property = org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.KEY_VALUE_SEPARATOR;
    separator = (byte) job.get(property, "\t").charAt(0);
  }

  public static int findSeparator(byte[] utf, int start, int length, byte sep) {
    return org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.findSeparator(utf, start, length, sep);
  }

  public Class getKeyClass() {
    return Text.class;
  }

  public Text createKey() {
    return new Text();
  }

  public Text createValue() {
    return new Text();
  }

  public boolean next(Text key, Text value) throws IOException {
    if (!lines.next(offset, line)) return false;
    byte[] bytes = line.getBytes();
    int length = line.getLength();
    int cut = findSeparator(bytes, 0, length, separator);
    org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.setKeyValue(key, value, bytes, length, cut);
    return true;
  }

  public float getProgress() throws IOException {
    return lines.getProgress();
  }

  public long getPos() throws IOException {
    return lines.getPos();
  }

  public void close() throws IOException {
    lines.close();
  }
}
