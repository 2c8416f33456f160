package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.SkipBadRecords;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.PieceReaders;
import shufflelab.time.Digits;

/** Runs the mappers, combiners and reducers of the old API. */
final class OldTasks {
  private OldTasks() {}

  static void map(Attempt attempt) throws IOException, InterruptedException, ClassNotFoundException {
    JobConf conf = attempt.getJobConf();
    InputSplit split = attempt.getInputSplit();
    if (split instanceof FileSplit range) {
      PieceReaders.announce(conf, range.getPath(), range.getStart(), range.getLength());
    }
    Input input = new Input(conf.getInputFormat().getRecordReader(split, conf, attempt));
    int reducers = conf.getNumReduceTasks();
    Collector collector = reducers > 0 ? new Collector(attempt) : null;
    Output output = reducers > 0 ? null : new Output(attempt);
    MapRunnable<Object, Object, Object, Object> runner =
        (MapRunnable) ReflectionUtils.newInstance(conf.getMapRunnerClass(), conf);
    if (reducers > 1) TaskHost.setPartitioner(ReflectionUtils.newInstance(conf.getPartitionerClass(), conf), true);
    runner.run(input, reducers > 0 ? collector : output, attempt);
    if (reducers > 0) collector.close();
    input.close();
    if (reducers == 0) output.writer.close(attempt);
  }

  static void combine(Attempt attempt, RawComparator<?> grouping) throws IOException {
    JobConf conf = attempt.getJobConf();
    reduceAll((Reducer) ReflectionUtils.newInstance(conf.getCombinerClass(), conf), grouping,
        TaskHost::collectCombined, attempt, false);
  }

  static void reduce(Attempt attempt) throws IOException {
    JobConf conf = attempt.getJobConf();
    RawComparator<?> grouping = conf.getOutputValueGroupingComparator();
    Reducer<Object, Object, Object, Object> reducer =
        (Reducer) ReflectionUtils.newInstance(conf.getReducerClass(), conf);
    Output output = new Output(attempt);
    reduceAll(reducer, grouping, output, attempt,
        SkipBadRecords.getReducerMaxSkipGroups(conf) > 0 && SkipBadRecords.getAutoIncrReducerProcCount(conf));
    output.writer.close(attempt);
  }

  private static void reduceAll(Reducer<Object, Object, Object, Object> reducer, RawComparator<?> grouping,
      OutputCollector<Object, Object> output, Attempt attempt, boolean countsGroups) throws IOException {
    try {
      Groups groups = Groups.of(reducer, grouping, true);
      while (groups.nextKey()) {
        reducer.reduce(groups.key, groups, output, attempt);
        if (countsGroups) {
          attempt.incrCounter(SkipBadRecords.COUNTER_GROUP, SkipBadRecords.COUNTER_REDUCE_PROCESSED_GROUPS, 1);
        }
      }
    } finally {
      reducer.close();
    }
  }

  /** Counts the records of a reader. */
  private static final class Input implements RecordReader<Object, Object> {
    private final RecordReader<Object, Object> reader;

    Input(RecordReader<Object, Object> reader) {
      this.reader = reader;
    }

    public boolean next(Object key, Object value) throws IOException {
      if (!TaskHost.countInput(reader.next(key, value))) return false;
      TaskHost.sawInput(key, value);
      return true;
    }

    public Object createKey() {
      return reader.createKey();
    }

    public Object createValue() {
      return reader.createValue();
    }

    public long getPos() throws IOException {
      return reader.getPos();
    }

    public float getProgress() throws IOException {
      return reader.getProgress();
    }

    public void close() throws IOException {
      reader.close();
    }
  }

  /** The task's part file. */
  private static final class Output implements OutputCollector<Object, Object> {
    final RecordWriter<Object, Object> writer;

    Output(Attempt attempt) throws IOException {
      JobConf conf = attempt.getJobConf();
      String name = "part-" + Digits.padded(attempt.getTaskAttemptID().getTaskID().getId(), 5);
      writer = conf.getOutputFormat().getRecordWriter(FileSystem.get(conf), conf, name, attempt);
    }

    public void collect(Object key, Object value) throws IOException {
      TaskHost.countOutput(key, value);
      writer.write(key, value);
    }
  }
}
