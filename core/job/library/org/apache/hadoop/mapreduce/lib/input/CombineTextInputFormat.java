package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Lines of text, with many files to a split. */
public class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
  private static class Piece extends CombineFileRecordReaderWrapper<LongWritable, Text> {
    public Piece(CombineFileSplit split, TaskAttemptContext context, Integer index)
        throws IOException, InterruptedException {
      super(new TextInputFormat(), split, context, index);
    }
  }

  public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException {
    return new CombineFileRecordReader<LongWritable, Text>((CombineFileSplit) split, context, Piece.class);
  }
}
