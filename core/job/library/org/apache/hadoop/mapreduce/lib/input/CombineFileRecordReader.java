package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.lang.reflect.Constructor;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.PieceReaders;
import shufflelab.hadoop.SplitProgress;

/** Reads a combined split with a new reader for each piece. */
public class CombineFileRecordReader<K, V> extends RecordReader<K, V> {
  protected CombineFileSplit split;
  protected Constructor<? extends RecordReader<K, V>> rrConstructor;
  protected TaskAttemptContext context;
  protected int idx;
  protected long progress;
  protected RecordReader<K, V> curReader;

  public CombineFileRecordReader(CombineFileSplit split, TaskAttemptContext context,
      Class<? extends RecordReader<K, V>> rrClass) throws IOException {
    this.split = split;
    this.context = context;
    rrConstructor = PieceReaders.constructor(rrClass, CombineFileSplit.class, TaskAttemptContext.class, Integer.class);
    initNextRecordReader();
  }

  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
    this.split = (CombineFileSplit) split;
    this.context = context;
    if (curReader != null) curReader.initialize(split, context);
  }

  public boolean nextKeyValue() throws IOException, InterruptedException {
    do {
      if (curReader != null && curReader.nextKeyValue()) return true;
    } while (initNextRecordReader());
    return false;
  }

  public K getCurrentKey() throws IOException, InterruptedException {
    return curReader.getCurrentKey();
  }

  public V getCurrentValue() throws IOException, InterruptedException {
    return curReader.getCurrentValue();
  }

  public float getProgress() throws IOException, InterruptedException {
    long inPiece = curReader == null ? 0 : (long) (curReader.getProgress() * split.getLength(idx - 1));
    return SplitProgress.of(0, progress + inPiece, split.getLength());
  }

  public void close() throws IOException {
    closePiece();
  }

  protected boolean initNextRecordReader() throws IOException {
    closePiece();
    if (idx == split.getNumPaths()) return false;
    PieceReaders.announce(context.getConfiguration(), split, idx);
    try {
      curReader = rrConstructor.newInstance(split, context, idx);
      // The first piece waits for this reader's own initialize.
      if (idx++ > 0) curReader.initialize(split, context);
      return true;
    } catch (Exception e) {
      throw new RuntimeException(e);
    }
  }

  private void closePiece() throws IOException {
    if (curReader == null) return;
    curReader.close();
    curReader = null;
    progress += split.getLength(idx - 1);
  }
}
