package org.apache.hadoop.mapred.join;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.join.JoinApi;
import shufflelab.hadoop.join.JoinExpression;
import shufflelab.hadoop.join.JoinTable;

/** Joins over the old API's formats. */
final class OldJoinApi extends JoinApi {
  private final JobConf job;
  private final Reporter reporter;

  OldJoinApi(JobConf job, Reporter reporter) {
    this.job = job;
    this.reporter = reporter;
  }

  protected List<?> tableSplits(JoinExpression table) throws IOException {
    return Arrays.asList(format(table).getSplits(jobOf(table), 1));
  }

  protected Object combine(List<Object> splits) throws IOException {
    CompositeInputSplit combined = new CompositeInputSplit(splits.size());
    for (Object split : splits) combined.add((InputSplit) split);
    return combined;
  }

  protected Object part(Object combined, int index) {
    return ((CompositeInputSplit) combined).get(index);
  }

  protected JoinTable openTable(JoinExpression table, Object split) throws IOException {
    RecordReader<Object, Object> reader = format(table).getRecordReader((InputSplit) split, jobOf(table), reporter);
    return new JoinTable() {
      protected boolean read() throws IOException {
        if (key == null) {
          key = (WritableComparable) reader.createKey();
          value = (Writable) reader.createValue();
        }
        return reader.next(key, value);
      }

      public float progress() throws IOException {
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

  private InputFormat<Object, Object> format(JoinExpression table) {
    return (InputFormat<Object, Object>) ReflectionUtils.newInstance(table.format(), job);
  }

  private JobConf jobOf(JoinExpression table) {
    JobConf own = new JobConf(job);
    FileInputFormat.setInputPaths(own, table.path());
    return own;
  }
}
