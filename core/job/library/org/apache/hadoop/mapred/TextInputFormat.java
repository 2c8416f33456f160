package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import shufflelab.job.Compression;
import shufflelab.job.Lines;

/** Reads files as lines, each keyed by its offset. */
public class TextInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
  private JobConf conf;

  public void configure(JobConf conf) {
    this.conf = conf;
  }

  public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException {
    return new LineRecordReader(job, (FileSplit) split, Lines.delimiter(job));
  }

  protected boolean isSplitable(FileSystem fs, Path file) {
    return !Compression.isCompressed(conf, file);
  }
}
