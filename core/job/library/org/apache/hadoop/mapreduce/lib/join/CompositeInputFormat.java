package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.join.Join;
import shufflelab.hadoop.join.JoinExpression;

/** Joins inputs that are sorted and partitioned alike, before the mapper sees them. */
public class CompositeInputFormat<K extends WritableComparable> extends InputFormat<K, TupleWritable> {
  public static final String JOIN_EXPR = JoinExpression.PROPERTY;
  public static final String JOIN_COMPARATOR = JoinExpression.COMPARATOR;

  private JoinExpression expression;

  public static String compose(Class<? extends InputFormat> inf, String path) {
    return JoinExpression.table(inf, path);
  }

  public static String compose(String op, Class<? extends InputFormat> inf, String... path) {
    return JoinExpression.join(op, inf, path);
  }

  public static String compose(String op, Class<? extends InputFormat> inf, Path... path) {
    return JoinExpression.join(op, inf, path);
  }

  public void setFormat(Configuration conf) throws IOException {
    expression = JoinExpression.of(conf);
  }

  public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
    setFormat(job.getConfiguration());
    job.getConfiguration().setLong(FileInputFormat.SPLIT_MINSIZE, Long.MAX_VALUE);
    return (List<InputSplit>) new NewJoinApi(job).splits(expression);
  }

  public RecordReader<K, TupleWritable> createRecordReader(InputSplit split, TaskAttemptContext task)
      throws IOException, InterruptedException {
    setFormat(task.getConfiguration());
    return (RecordReader) new Rows(expression);
  }

  // An override join gives plain values, not tuples.
  private static final class Rows extends RecordReader<Object, Object> {
    private final JoinExpression expression;
    private Join join;
    private Writable key;

    Rows(JoinExpression expression) {
      this.expression = expression;
    }

    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException, InterruptedException {
      join = new NewJoinApi(task).open(expression, split, task.getConfiguration());
    }

    public boolean nextKeyValue() throws IOException, InterruptedException {
      if (!join.next()) return false;
      // A copy, since the mapper may change it.
      key = ReflectionUtils.copy(null, join.key(), key);
      return true;
    }

    public Object getCurrentKey() {
      return key;
    }

    public Object getCurrentValue() {
      return join.row();
    }

    public float getProgress() throws IOException, InterruptedException {
      return join.progress();
    }

    public void close() throws IOException {
      if (join != null) join.close();
    }
  }
}
