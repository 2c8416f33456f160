package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs a reducer or combiner of the new API. */
final class NewReduceContext extends Reducer<Object, Object, Object, Object>.Context implements AttemptView {
  private final Attempt attempt;
  private final RecordWriter<Object, Object> writer; // Null for a combiner.
  private final Groups groups;

  private NewReduceContext(Reducer<Object, Object, Object, Object> reducer, Attempt attempt,
      RecordWriter<Object, Object> writer, RawComparator<?> grouping) {
    reducer.super();
    this.attempt = attempt;
    this.writer = writer;
    groups = Groups.of(reducer, grouping, false);
  }

  static void reduce(Attempt attempt) throws IOException, InterruptedException, ClassNotFoundException {
    RawComparator<?> grouping = attempt.getGroupingComparator();
    Reducer<Object, Object, Object, Object> reducer = make(attempt.getReducerClass(), attempt);
    RecordWriter<Object, Object> writer = attempt.outputFormat.getRecordWriter(attempt);
    NewReduceContext context = new NewReduceContext(reducer, attempt, writer, grouping);
    reducer.run(context);
    writer.close(context);
  }

  static void combine(Attempt attempt, RawComparator<?> grouping)
      throws IOException, InterruptedException, ClassNotFoundException {
    Reducer<Object, Object, Object, Object> combiner = make(attempt.getCombinerClass(), attempt);
    combiner.run(new NewReduceContext(combiner, attempt, null, grouping));
  }

  public Attempt attempt() {
    return attempt;
  }

  public boolean nextKey() {
    return groups.nextKey();
  }

  public boolean nextKeyValue() {
    return groups.nextRecord();
  }

  public Object getCurrentKey() {
    return groups.key;
  }

  public Object getCurrentValue() {
    return groups.value;
  }

  public Iterable<Object> getValues() {
    return groups;
  }

  public void write(Object key, Object value) throws IOException, InterruptedException {
    if (writer == null) {
      TaskHost.collectCombined(key, value);
      return;
    }
    TaskHost.countOutput(key, value);
    writer.write(key, value);
  }

  private static Reducer<Object, Object, Object, Object> make(Class<?> type, Attempt attempt) {
    return (Reducer) ReflectionUtils.newInstance(type, attempt.getJobConf());
  }
}
