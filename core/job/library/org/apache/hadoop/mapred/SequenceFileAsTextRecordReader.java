package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

/** Gives a sequence file's keys and values as they print. */
public class SequenceFileAsTextRecordReader implements RecordReader<Text, Text> {
  private final SequenceFileRecordReader<Object, Object> records;
  private final Object storedKey;
  private final Object storedValue;

  public SequenceFileAsTextRecordReader(Configuration conf, FileSplit split) throws IOException {
    records = new SequenceFileRecordReader<>(conf, split);
    storedKey = records.createKey();
    storedValue = records.createValue();
  }

  public Text createKey() {
    return new Text();
  }

  public Text createValue() {
    return new Text();
  }

  public boolean next(Text key, Text value) throws IOException {
    if (!records.next(storedKey, storedValue)) return false;
    key.set(storedKey.toString());
    value.set(storedValue.toString());
    return true;
  }

  public float getProgress() throws IOException {
    return records.getProgress();
  }

  public long getPos() throws IOException {
    return records.getPos();
  }

  public void close() throws IOException {
    records.close();
  }
}
