package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.ForwardingReader;

/** Reads a split with the format that MultipleInputs gave its path. */
public class DelegatingRecordReader<K, V> extends ForwardingReader<K, V> {
  public DelegatingRecordReader(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
    super(readerOf((TaggedInputSplit) split, context));
  }

  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
    target.initialize(((TaggedInputSplit) split).getInputSplit(), context);
  }

  private static RecordReader readerOf(TaggedInputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    InputFormat format = ReflectionUtils.newInstance(split.getInputFormatClass(), context.getConfiguration());
    return format.createRecordReader(split.getInputSplit(), context);
  }
}
