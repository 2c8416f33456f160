package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import shufflelab.job.Compression;

/** Lines of text, each cut into key and value at its first tab or other separator. */
public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> implements JobConfigurable {
  private JobConf conf;

  public void configure(JobConf conf) {
    this.conf = conf;
  }

  protected boolean isSplitable(FileSystem fs, Path file) {
    return !Compression.isCompressed(conf, file);
  }

  public RecordReader<Text, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
    reporter.setStatus(split.toString());
    return new KeyValueLineRecordReader(job, (FileSplit) split);
  }
}
