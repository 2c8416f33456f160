package org.apache.hadoop.mapred;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Job;
import shufflelab.job.Submission;

/** Runs jobs of the old API. A job has ended when submitJob returns. */
public class JobClient extends Configured implements AutoCloseable {
  private static final String OUTPUT_FILTER = "mapreduce.client.output.filter";

  /** Whose logs a cluster's client shows. */
  public enum TaskStatusFilter { NONE, KILLED, FAILED, SUCCEEDED, ALL }

  private final Map<String, RunningJob> submitted = new HashMap<>();

  public JobClient() {}

  public JobClient(JobConf conf) throws IOException {
    init(conf);
  }

  public JobClient(Configuration conf) throws IOException {
    init(new JobConf(conf));
  }

  public void init(JobConf conf) throws IOException {
    setConf(conf);
    conf.setNumMapTasks(1); // As local mode does.
  }

  public static RunningJob runJob(JobConf conf) throws IOException {
    EndedJob job = new JobClient(conf).submit(conf);
    job.submission.checkCounters();
    if (!job.isSuccessful()) throw new IOException("Job failed!");
    return job;
  }

  public RunningJob submitJob(JobConf conf) throws FileNotFoundException, IOException {
    RunningJob job = submit(conf);
    submitted.put(job.getJobID(), job);
    return job;
  }

  public RunningJob submitJob(String jobFile) throws FileNotFoundException, InvalidJobConfException, IOException {
    return submitJob(new JobConf(jobFile));
  }

  /** In local mode a client knows only the jobs that it submitted itself. */
  public RunningJob getJob(JobID id) throws IOException {
    return getJob(id.toString());
  }

  @Deprecated
  public RunningJob getJob(String id) throws IOException {
    return submitted.get(id);
  }

  public boolean monitorAndPrintJob(JobConf conf, RunningJob job) throws IOException, InterruptedException {
    return job.isSuccessful();
  }

  public static TaskStatusFilter getTaskOutputFilter(JobConf conf) {
    return conf.getEnum(OUTPUT_FILTER, TaskStatusFilter.FAILED);
  }

  public static void setTaskOutputFilter(JobConf conf, TaskStatusFilter filter) {
    conf.setEnum(OUTPUT_FILTER, filter);
  }

  public FileSystem getFs() throws IOException {
    return FileSystem.get(getConf());
  }

  public ClusterStatus getClusterStatus() throws IOException {
    return new ClusterStatus();
  }

  public ClusterStatus getClusterStatus(boolean detailed) throws IOException {
    return getClusterStatus();
  }

  public int getDefaultMaps() throws IOException {
    return getClusterStatus().getMaxMapTasks();
  }

  public int getDefaultReduces() throws IOException {
    return getClusterStatus().getMaxReduceTasks();
  }

  public void close() throws IOException {}

  private EndedJob submit(JobConf conf) throws IOException {
    conf.setBooleanIfUnset("mapred.mapper.new-api", false);
    conf.setBooleanIfUnset("mapred.reducer.new-api", false);
    try {
      return new EndedJob(new Submission(Job.getInstance(conf)));
    } catch (InterruptedException | ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  private static final class EndedJob implements RunningJob {
    private final Submission submission;

    EndedJob(Submission submission) {
      this.submission = submission;
    }

    public Configuration getConfiguration() {
      return submission.conf;
    }

    public JobID getID() {
      return submission.id;
    }

    public String getJobID() {
      return getID().toString();
    }

    public String getJobName() {
      return getJobStatus().getJobName();
    }

    public String getTrackingURL() {
      return getJobStatus().getTrackingUrl();
    }

    public float setupProgress() {
      return getJobStatus().setupProgress();
    }

    public float mapProgress() {
      return getJobStatus().mapProgress();
    }

    public float reduceProgress() {
      return getJobStatus().reduceProgress();
    }

    public float cleanupProgress() {
      return getJobStatus().cleanupProgress();
    }

    public boolean isComplete() {
      return true;
    }

    public boolean isSuccessful() {
      return submission.succeeded;
    }

    public void waitForCompletion() {}

    public int getJobState() {
      return getJobStatus().getRunState();
    }

    public JobStatus getJobStatus() {
      return new JobStatus(submission);
    }

    public void killJob() {}

    public Counters getCounters() {
      return new Counters(submission.counters());
    }

    public String getFailureInfo() {
      return getJobStatus().getFailureInfo();
    }
  }
}
