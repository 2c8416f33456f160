package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Sequence files, with many to a split. */
public class CombineSequenceFileInputFormat<K, V> extends CombineFileInputFormat<K, V> {
  private static class Piece<K, V> extends CombineFileRecordReaderWrapper<K, V> {
    public Piece(CombineFileSplit split, TaskAttemptContext context, Integer index)
        throws IOException, InterruptedException {
      super(new SequenceFileInputFormat<K, V>(), split, context, index);
    }
  }

  public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
    return new CombineFileRecordReader<K, V>((CombineFileSplit) split, context, (Class) Piece.class);
  }
}
