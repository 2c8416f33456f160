package org.apache.hadoop.mapred.join;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import shufflelab.hadoop.Uninterrupted;
import shufflelab.hadoop.join.Join;
import shufflelab.hadoop.join.JoinExpression;

/** Joins inputs that are sorted and partitioned alike, before the mapper sees them. */
public class CompositeInputFormat<K extends WritableComparable> implements InputFormat<K, TupleWritable> {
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

  public void setFormat(JobConf job) throws IOException {
    expression = JoinExpression.of(job);
  }

  public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
    setFormat(job);
    job.setLong(org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MINSIZE, Long.MAX_VALUE);
    List<?> splits = Uninterrupted.call(() -> new OldJoinApi(job, Reporter.NULL).splits(expression));
    return splits.toArray(new InputSplit[0]);
  }

  public RecordReader<K, TupleWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException {
    setFormat(job);
    return (RecordReader) new Rows(
        Uninterrupted.call(() -> new OldJoinApi(job, reporter).open(expression, split, job)));
  }

  // An override join gives plain values, not tuples.
  private record Rows(Join join) implements RecordReader<Writable, Writable> {
    public boolean next(Writable key, Writable value) throws IOException {
      if (!Uninterrupted.call(join::next)) return false;
      WritableUtils.cloneInto(key, join.key());
      if (value instanceof TupleWritable tuple) tuple.fillFrom((TupleWritable) join.row());
      else WritableUtils.cloneInto(value, join.row());
      return true;
    }

    public Writable createKey() {
      return join.createKey();
    }

    public Writable createValue() {
      return join.createValue();
    }

    /** A join has no one position. */
    public long getPos() {
      return 0;
    }

    public float getProgress() throws IOException {
      return Uninterrupted.call(join::progress);
    }

    public void close() throws IOException {
      join.close();
    }
  }
}
