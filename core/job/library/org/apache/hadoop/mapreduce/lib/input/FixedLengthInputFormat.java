package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.FixedRecords;
import shufflelab.job.Compression;

/** Files of binary records that all have the same length. */
public class FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable> {
  public static final String FIXED_RECORD_LENGTH = "fixedlengthinputformat.record.length";

  public static void setRecordLength(Configuration conf, int recordLength) {
    conf.setInt(FIXED_RECORD_LENGTH, recordLength);
  }

  public static int getRecordLength(Configuration conf) {
    return conf.getInt(FIXED_RECORD_LENGTH, 0);
  }

  public RecordReader<LongWritable, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    return new FixedLengthRecordReader(FixedRecords.length(context.getConfiguration()));
  }

  protected boolean isSplitable(JobContext context, Path file) {
    return !Compression.isCompressed(context.getConfiguration(), file);
  }
}
