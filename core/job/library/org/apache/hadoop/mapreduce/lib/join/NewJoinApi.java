package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.join.JoinApi;
import shufflelab.hadoop.join.JoinExpression;
import shufflelab.hadoop.join.JoinTable;

/** Joins over the new API's formats. */
final class NewJoinApi extends JoinApi {
  private final JobContext context;

  NewJoinApi(JobContext context) {
    this.context = context;
  }

  protected List<?> tableSplits(JoinExpression table) throws IOException, InterruptedException {
    return format(table).getSplits(jobOf(table));
  }

  protected Object combine(List<Object> splits) throws IOException, InterruptedException {
    CompositeInputSplit combined = new CompositeInputSplit(splits.size());
    for (Object split : splits) combined.add((InputSplit) split);
    return combined;
  }

  protected Object part(Object combined, int index) {
    return ((CompositeInputSplit) combined).get(index);
  }

  protected JoinTable openTable(JoinExpression table, Object split) throws IOException, InterruptedException {
    TaskAttemptContext task = (TaskAttemptContext) context;
    RecordReader<?, ?> reader = format(table).createRecordReader((InputSplit) split, task);
    reader.initialize((InputSplit) split, task);
    return new JoinTable() {
      protected boolean read() throws IOException, InterruptedException {
        if (!reader.nextKeyValue()) return false;
        key = (WritableComparable) reader.getCurrentKey();
        value = (Writable) reader.getCurrentValue();
        return true;
      }

      public float progress() throws IOException, InterruptedException {
        return reader.getProgress();
      }

      public void close() throws IOException {
        reader.close();
      }
    };
  }

  protected Writable tuple(Writable[] values, BitSet written) {
    return new TupleWritable(values, written);
  }

  private InputFormat<?, ?> format(JoinExpression table) {
    return (InputFormat<?, ?>) ReflectionUtils.newInstance(table.format(), context.getConfiguration());
  }

  private Job jobOf(JoinExpression table) throws IOException {
    Job job = Job.getInstance(context.getConfiguration());
    FileInputFormat.setInputPaths(job, table.path());
    return job;
  }
}
