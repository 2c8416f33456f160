package shufflelab.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobContextImpl;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskID;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.Places;

/** Checks a job, plans its splits, has its tasks run and commits its output; then holds how that went. */
public final class Submission {
  private static int submitted;

  public final JobConf conf;
  public final JobID id;
  public final boolean succeeded;
  private final String[] counterNames;
  private final long[] counterValues;

  public Submission(Job job) throws IOException, InterruptedException, ClassNotFoundException {
    conf = (JobConf) job.getConfiguration();
    int reducers = conf.getNumReduceTasks();
    if (reducers < 0) throw new IOException("The number of reducers is negative: " + reducers);
    if (JobHost.reducers(reducers) != reducers) conf.setNumReduceTasks(JobHost.reducers(reducers));
    Apis.choose(conf);
    if (Apis.hasNewOutput(conf)) {
      ReflectionUtils.newInstance(job.getOutputFormatClass(), conf).checkOutputSpecs(job);
    } else {
      conf.getOutputFormat().checkOutputSpecs(FileSystem.getLocal(conf), conf);
    }
    id = new JobID("local1", ++submitted);
    job.setJobID(id);
    CacheFiles.prepare(conf);
    PlannedSplit[] splits = plan(job);
    conf.setNumMapTasks(splits.length);

    JobConf forTasks = TaskSettings.from(conf);
    forTasks.set(MRJobConfig.ID, id.toString());
    JobContextImpl context = new JobContextImpl(forTasks, id);
    OutputCommitter committer = Attempt.committer(
        new TaskAttemptContextImpl(forTasks, new TaskAttemptID(new TaskID(id, TaskType.MAP, 0), 0)));
    try (CacheArchives archives = CacheArchives.unpack(forTasks)) {
      committer.setupJob(context);
      run(forTasks, splits);
    }
    succeeded = JobHost.succeeded();
    counterNames = JobHost.counterNames();
    counterValues = JobHost.counterValues();
    long millis = JobHost.taskMillis();
    if (succeeded) {
      committer.commitJob(context);
    } else {
      committer.abortJob(context, JobStatus.State.FAILED);
    }
    Thread.sleep(millis + 1); // The driver's clock shows the time that the tasks took.
  }

  public Counters counters() {
    Counters counters = new Counters();
    for (int i = 0; i < counterValues.length; i++) {
      counters.addGroup(counterNames[4 * i], counterNames[4 * i + 2])
          .addCounter(counterNames[4 * i + 1], counterNames[4 * i + 3], counterValues[i]);
    }
    return counters;
  }

  /** Throws if there are too many, as Hadoop does when it logs them. */
  public void checkCounters() {
    if (counterValues.length > CounterLimit.MOST_COUNTERS) counters();
  }

  public float mapProgress() {
    return succeeded ? 1 : 0;
  }

  public float reduceProgress() {
    return succeeded && conf.getNumReduceTasks() > 0 ? 1 : 0;
  }

  private PlannedSplit[] plan(Job job) throws IOException, InterruptedException, ClassNotFoundException {
    conf.setNumMapTasks(1);
    Object[] splits;
    if (conf.getUseNewMapper()) {
      InputFormat<?, ?> format = ReflectionUtils.newInstance(job.getInputFormatClass(), conf);
      splits = format.getSplits(job).toArray();
    } else {
      splits = oldSplits();
    }
    PlannedSplit[] planned = new PlannedSplit[splits.length];
    for (int i = 0; i < planned.length; i++) planned[i] = new PlannedSplit(splits[i]);
    return planned;
  }

  private Object[] oldSplits() throws IOException {
    return conf.getInputFormat().getSplits(conf, conf.getNumMapTasks());
  }

  private static void run(JobConf conf, PlannedSplit[] splits) throws IOException {
    DataOutputBuffer bytes = new DataOutputBuffer();
    conf.write(bytes);
    List<String> settings = new ArrayList<>();
    for (Map.Entry<String, String> setting : conf) {
      settings.add(setting.getKey());
      settings.add(setting.getValue());
    }
    Path output = OutputFiles.folder(conf);
    JobHost.run(conf.getJobName(), output == null ? null : Places.of(output),
        Arrays.copyOf(bytes.getData(), bytes.getLength()), Apis.classNames(conf), settings.toArray(new String[0]),
        splits, conf.getNumReduceTasks(), !conf.getUseNewMapper(), !Apis.hasNewOutput(conf));
  }
}
