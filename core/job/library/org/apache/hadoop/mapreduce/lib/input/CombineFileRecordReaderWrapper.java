package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.ForwardingReader;

/** Reads one piece of a combined split with the reader of an ordinary file format. */
public abstract class CombineFileRecordReaderWrapper<K, V> extends ForwardingReader<K, V> {
  private final FileSplit piece;

  protected CombineFileRecordReaderWrapper(FileInputFormat<K, V> inputFormat, CombineFileSplit split,
      TaskAttemptContext context, Integer idx) throws IOException, InterruptedException {
    this(inputFormat,
        new FileSplit(split.getPath(idx), split.getOffset(idx), split.getLength(idx), split.getLocations()), context);
  }

  private CombineFileRecordReaderWrapper(FileInputFormat<K, V> format, FileSplit piece, TaskAttemptContext context)
      throws IOException, InterruptedException {
    super(format.createRecordReader(piece, context));
    this.piece = piece;
  }

  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
    target.initialize(piece, context);
  }
}
