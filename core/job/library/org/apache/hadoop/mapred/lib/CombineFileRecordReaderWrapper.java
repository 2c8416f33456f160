package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Reads one piece of a combined split with the reader of an ordinary file format. */
public abstract class CombineFileRecordReaderWrapper<K, V> implements RecordReader<K, V> {
  private final RecordReader<K, V> target;

  protected CombineFileRecordReaderWrapper(FileInputFormat<K, V> inputFormat, CombineFileSplit split,
      Configuration conf, Reporter reporter, Integer idx) throws IOException {
    FileSplit piece =
        new FileSplit(split.getPath(idx), split.getOffset(idx), split.getLength(idx), split.getLocations());
    target = inputFormat.getRecordReader(piece, (JobConf) conf, reporter);
  }

  public boolean next(K key, V value) throws IOException {
    return target.next(key, value);
  }

  public K createKey() {
    return target.createKey();
  }

  public V createValue() {
    return target.createValue();
  }

  public long getPos() throws IOException {
    return target.getPos();
  }

  public float getProgress() throws IOException {
    return target.getProgress();
  }

  public void close() throws IOException {
    target.close();
  }
}
