package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.io.Workspace;

/** One task, from its configuration to its commit. It is the context and the reporter of both APIs. */
final class Attempt extends TaskAttemptContextImpl implements Reporter {
  OutputFormat<Object, Object> outputFormat; // Null in the old API.
  OutputCommitter committer;
  Object split;
  private Counters counters;

  private Attempt(JobConf conf, TaskAttemptID id) {
    super(conf, id, null);
  }

  /** Where the engine starts a task. `split` is null for a reducer. */
  static void run(byte[] confBytes, byte[] split, int index) throws Exception {
    JobConf conf = readConf(confBytes);
    TaskID task = new TaskID(JobID.forName(conf.get(MRJobConfig.ID)), split != null, index);
    Attempt attempt = new Attempt(conf, new TaskAttemptID(task, 0));
    conf.set(MRJobConfig.TASK_ID, task.toString());
    conf.set(MRJobConfig.TASK_ATTEMPT_ID, attempt.getTaskAttemptID().toString());
    conf.setBoolean(MRJobConfig.TASK_ISMAP, split != null);
    conf.setInt(MRJobConfig.TASK_PARTITION, index);
    // As a variable, so that only a task that asks for it loads the system's properties.
    if (conf.getRaw(MRJobConfig.USER_NAME) == null) conf.set(MRJobConfig.USER_NAME, "${user.name}");
    try {
      if (conf.get(MRJobConfig.CACHE_FILES) != null) CacheFiles.link(conf, false);
      if (conf.get(MRJobConfig.CACHE_ARCHIVES) != null) CacheFiles.link(conf, true);
      attempt.perform(split);
    } finally {
      Workspace.clearAliases();
      if (attempt.counters != null) attempt.reportCounters();
    }
  }

  static JobConf readConf(byte[] bytes) throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    JobConf conf = new JobConf();
    conf.readFields(in);
    return conf;
  }

  /** The committer of a whole job. */
  static OutputCommitter committer(TaskAttemptContextImpl context)
      throws IOException, InterruptedException, ClassNotFoundException {
    JobConf conf = context.getJobConf();
    return Apis.hasNewOutput(conf) ? newOutputFormat(context).getOutputCommitter(context) : conf.getOutputCommitter();
  }

  public Counters.Counter getCounter(Enum<?> name) {
    return name instanceof TaskCounter ? new FrameworkCounter(name.name()) : counters().findCounter(name);
  }

  public Counters.Counter getCounter(String group, String name) {
    Counters.Group found = counters().getGroup(group);
    return found.getName().equals(CounterLimit.FRAMEWORK_GROUP) ? new FrameworkCounter(name) : found.findCounter(name);
  }

  public void incrCounter(Enum<?> name, long amount) {
    getCounter(name).increment(amount);
  }

  public void incrCounter(String group, String name, long amount) {
    getCounter(group, name).increment(amount);
  }

  public InputSplit getInputSplit() {
    if (split instanceof InputSplit old) return old;
    throw new UnsupportedOperationException("Input only available on map");
  }

  public void setStatus(String status) {
    setStatusString(status);
  }

  public void progress() {}

  public float getProgress() {
    return TaskHost.progress();
  }

  private static OutputFormat<Object, Object> newOutputFormat(TaskAttemptContext context)
      throws ClassNotFoundException {
    return (OutputFormat) ReflectionUtils.newInstance(context.getOutputFormatClass(), context.getConfiguration());
  }

  private void perform(byte[] splitBytes) throws Exception {
    boolean isNew = splitBytes != null ? conf.getUseNewMapper() : conf.getUseNewReducer();
    if (isNew) outputFormat = newOutputFormat(this);
    committer = isNew ? outputFormat.getOutputCommitter(this) : conf.getOutputCommitter();
    String folder = conf.get(OutputFiles.FOLDER);
    if (folder != null) conf.set(MRJobConfig.TASK_OUTPUT_DIR, folder);
    committer.setupTask(this);
    if (splitBytes != null) {
      split = PlannedSplit.read(splitBytes, conf);
      if (isNew) NewMapContext.run(this);
      else OldTasks.map(this);
    } else {
      TaskHost.openShuffle(
          conf.getMapOutputKeyClass(), conf.getMapOutputValueClass(), conf.getOutputKeyComparator(), conf);
      if (conf.getCompressMapOutput()) CompressedSegments.correct(TaskCounter.REDUCE_SHUFFLE_BYTES, conf);
      while (!TaskHost.merge()) continue;
      if (isNew) NewReduceContext.reduce(this);
      else OldTasks.reduce(this);
    }
    if (committer.needsTaskCommit(this)) committer.commitTask(this);
  }

  private Counters counters() {
    if (counters == null) counters = new Counters();
    return counters;
  }

  private void reportCounters() {
    for (Counters.Group group : counters) {
      for (Counters.Counter counter : group) {
        TaskHost.reportCounter(
            group.getName(), counter.getName(), group.getDisplayName(), counter.getDisplayName(), counter.getValue());
      }
    }
  }

  /** A counter that the engine keeps. */
  private static final class FrameworkCounter extends Counters.Counter {
    FrameworkCounter(String name) {
      super(name, name, 0);
    }

    public long getValue() {
      return TaskHost.addToFrameworkCounter(getName(), 0);
    }

    public void setValue(long value) {
      increment(value - getValue());
    }

    public void increment(long amount) {
      TaskHost.addToFrameworkCounter(getName(), amount);
    }
  }
}
