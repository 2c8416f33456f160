package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SequenceFileInputFormat;

/** Sequence files, with many to a split. */
public class CombineSequenceFileInputFormat<K, V> extends CombineFileInputFormat<K, V> {
  private static class Piece<K, V> extends CombineFileRecordReaderWrapper<K, V> {
    public Piece(CombineFileSplit split, Configuration conf, Reporter reporter, Integer index) throws IOException {
      super(new SequenceFileInputFormat<K, V>(), split, conf, reporter, index);
    }
  }

  public RecordReader<K, V> getRecordReader(InputSplit split, JobConf conf, Reporter reporter) throws IOException {
    return new CombineFileRecordReader<K, V>(conf, (CombineFileSplit) split, reporter, (Class) Piece.class);
  }
}
