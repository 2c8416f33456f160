package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.io.Text;

/** Sequence files, with keys and values as they print. */
public class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
  public RecordReader<Text, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
    reporter.setStatus(split.toString());
    return new SequenceFileAsTextRecordReader(job, (FileSplit) split);
  }
}
