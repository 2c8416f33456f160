package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Cuts each line into key and value at its first separator byte. */
public class KeyValueLineRecordReader extends RecordReader<Text, Text> {
  public static final String KEY_VALUE_SEPARATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
  @Deprecated public static final String KEY_VALUE_SEPERATOR = KEY_VALUE_SEPARATOR;

  private final LineRecordReader lines = new LineRecordReader();
  private final byte separator;
  private Text key;
  private Text value;

  public KeyValueLineRecordReader(Configuration conf) throws IOException {
    separator = (byte) conf.get(KEY_VALUE_SEPARATOR, "\t").charAt(0);
  }

  public static int findSeparator(byte[] utf, int start, int length, byte sep) {
    for (int end = start + length; start < end; start++) {
      if (utf[start] == sep) return start;
    }
    return -1;
  }

  public static void setKeyValue(Text key, Text value, byte[] line, int lineLen, int pos) {
    key.set(line, 0, pos == -1 ? lineLen : pos);
    if (pos == -1) value.set("");
    else value.set(line, pos + 1, lineLen - pos - 1);
  }

  public Class getKeyClass() {
    return Text.class;
  }

  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    lines.initialize(split, context);
  }

  public boolean nextKeyValue() throws IOException {
    if (!lines.nextKeyValue()) return false;
    if (key == null) {
      key = new Text();
      value = new Text();
    }
    Text line = lines.getCurrentValue();
    byte[] bytes = line.getBytes();
    int length = line.getLength();
    setKeyValue(key, value, bytes, length, findSeparator(bytes, 0, length, separator));
    return true;
  }

  public Text getCurrentKey() {
    return key;
  }

  public Text getCurrentValue() {
    return value;
  }

  public float getProgress() throws IOException {
    return lines.getProgress();
  }

  public void close() throws IOException {
    lines.close();
  }
}
