package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import shufflelab.hadoop.FixedRecords;
import shufflelab.job.Compression;

/** Files of binary records that all have the same length. */
public class FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable> implements JobConfigurable {
  public static final String FIXED_RECORD_LENGTH =
      org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat.FIXED_RECORD_LENGTH;

  private JobConf conf;

  public static void setRecordLength(Configuration conf, int recordLength) {
    conf.setInt(FIXED_RECORD_LENGTH, recordLength);
  }

  public static int getRecordLength(Configuration conf) {
    return conf.getInt(FIXED_RECORD_LENGTH, 0);
  }

  public void configure(JobConf conf) {
    this.conf = conf;
  }

  public RecordReader<LongWritable, BytesWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException {
    reporter.setStatus(split.toString());
    return new FixedLengthRecordReader(job, (FileSplit) split, FixedRecords.length(job));
  }

  protected boolean isSplitable(FileSystem fs, Path file) {
    return !Compression.isCompressed(conf, file);
  }
}
