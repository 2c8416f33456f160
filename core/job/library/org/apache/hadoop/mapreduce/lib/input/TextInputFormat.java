package org.apache.hadoop.mapreduce.lib.input;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.job.Compression;
import shufflelab.job.Lines;

/** Reads files as lines, each keyed by its offset. */
public class TextInputFormat extends FileInputFormat<LongWritable, Text> {
  public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
    return new LineRecordReader(Lines.delimiter(context.getConfiguration()));
  }

  protected boolean isSplitable(JobContext context, Path file) {
    return !Compression.isCompressed(context.getConfiguration(), file);
  }
}
