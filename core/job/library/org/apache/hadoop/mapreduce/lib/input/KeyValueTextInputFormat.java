package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.job.Compression;

/** Lines of text, each cut into key and value at its first tab or other separator. */
public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> {
  protected boolean isSplitable(JobContext context, Path file) {
    return !Compression.isCompressed(context.getConfiguration(), file);
  }

  public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
    context.setStatus(split.toString());
    return new KeyValueLineRecordReader(context.getConfiguration());
  }
}
