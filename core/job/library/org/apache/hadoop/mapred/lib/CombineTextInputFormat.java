package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;

/** Lines of text, with many files to a split. */
public class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
  private static class Piece extends CombineFileRecordReaderWrapper<LongWritable, Text> {
    public Piece(CombineFileSplit split, Configuration conf, Reporter reporter, Integer index) throws IOException {
      super(new TextInputFormat(), split, conf, reporter, index);
    }
  }

  public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf conf, Reporter reporter)
      throws IOException {
    return new CombineFileRecordReader<LongWritable, Text>(
        conf, (CombineFileSplit) split, reporter, (Class) Piece.class);
  }
}
