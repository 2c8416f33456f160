package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.lang.reflect.Constructor;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import shufflelab.hadoop.PieceReaders;
import shufflelab.hadoop.SplitProgress;

/** Reads a combined split with a new reader for each piece. */
public class CombineFileRecordReader<K, V> implements RecordReader<K, V> {
  protected CombineFileSplit split;
  protected JobConf jc;
  protected Reporter reporter;
  protected Constructor<RecordReader<K, V>> rrConstructor;
  protected int idx;
  protected long progress;
  protected RecordReader<K, V> curReader;

  public CombineFileRecordReader(
      JobConf job, CombineFileSplit split, Reporter reporter, Class<RecordReader<K, V>> rrClass) throws IOException {
    this.split = split;
    this.jc = job;
    this.reporter = reporter;
    rrConstructor =
        PieceReaders.constructor(rrClass, CombineFileSplit.class, Configuration.class, Reporter.class, Integer.class);
    initNextRecordReader();
  }

  public boolean next(K key, V value) throws IOException {
    do {
      if (curReader != null && curReader.next(key, value)) return true;
    } while (initNextRecordReader());
    return false;
  }

  public K createKey() {
    return curReader.createKey();
  }

  public V createValue() {
    return curReader.createValue();
  }

  public long getPos() throws IOException {
    return progress;
  }

  public float getProgress() throws IOException {
    return SplitProgress.of(0, progress, split.getLength());
  }

  public void close() throws IOException {
    closePiece();
  }

  protected boolean initNextRecordReader() throws IOException {
    closePiece();
    if (idx == split.getNumPaths()) return false;
    try {
      curReader = rrConstructor.newInstance(split, jc, reporter, idx);
    } catch (Exception e) {
      throw new RuntimeException(e);
    }
    PieceReaders.announce(jc, split, idx++);
    return true;
  }

  private void closePiece() throws IOException {
    if (curReader == null) return;
    curReader.close();
    curReader = null;
    progress += split.getLength(idx - 1);
  }
}
