package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SequenceSplit;

/** Reads a split of a sequence file. */
public class SequenceFileRecordReader<K, V> extends RecordReader<K, V> {
  protected Configuration conf;
  private SequenceSplit records;
  private K key;
  private V value;

  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
    FileSplit file = (FileSplit) split;
    conf = context.getConfiguration();
    records = new SequenceSplit(conf, file.getPath(), file.getStart(), file.getLength());
  }

  public boolean nextKeyValue() throws IOException, InterruptedException {
    key = (K) records.nextKey(key);
    value = key == null ? null : (V) records.in.getCurrentValue((Object) value);
    return key != null;
  }

  public K getCurrentKey() {
    return key;
  }

  public V getCurrentValue() {
    return value;
  }

  public float getProgress() throws IOException {
    return records.progress();
  }

  public void close() throws IOException {
    if (records != null) records.close();
  }
}
