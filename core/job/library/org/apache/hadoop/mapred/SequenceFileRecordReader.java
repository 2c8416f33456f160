package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.SequenceSplit;

/** Reads a split of a sequence file. */
public class SequenceFileRecordReader<K, V> implements RecordReader<K, V> {
  protected Configuration conf;
  private final SequenceSplit records;

  public SequenceFileRecordReader(Configuration conf, FileSplit split) throws IOException {
    this.conf = conf;
    records = new SequenceSplit(conf, split.getPath(), split.getStart(), split.getLength());
  }

  public Class getKeyClass() {
    return records.in.getKeyClass();
  }

  public Class getValueClass() {
    return records.in.getValueClass();
  }

  public K createKey() {
    return (K) ReflectionUtils.newInstance(getKeyClass(), conf);
  }

  public V createValue() {
    return (V) ReflectionUtils.newInstance(getValueClass(), conf);
  }

  public boolean next(K key, V value) throws IOException {
    if (records.nextKey(key) == null) return false;
    getCurrentValue(value);
    return true;
  }

  protected boolean next(K key) throws IOException {
    return records.nextKey(key) != null;
  }

  protected void getCurrentValue(V value) throws IOException {
    records.in.getCurrentValue((Object) value);
  }

  protected void seek(long pos) throws IOException {
    records.in.seek(pos);
  }

  public float getProgress() throws IOException {
    return records.progress();
  }

  public long getPos() throws IOException {
    return records.in.getPosition();
  }

  public void close() throws IOException {
    records.close();
  }
}
