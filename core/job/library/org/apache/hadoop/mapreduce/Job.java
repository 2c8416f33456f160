package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import shufflelab.hadoop.Settings;
import shufflelab.job.CacheFiles;
import shufflelab.job.Submission;

/** Defines a job and runs it. The job has ended when submit() returns. */
public class Job extends JobContextImpl implements JobContext, AutoCloseable {
  public static final String COMPLETION_POLL_INTERVAL_KEY = "mapreduce.client.completion.pollinterval";
  public static final String PROGRESS_MONITOR_POLL_INTERVAL_KEY = "mapreduce.client.progressmonitor.pollinterval";
  public static final String USED_GENERIC_PARSER = "mapreduce.client.genericoptionsparser.used";

  public enum JobState { DEFINE, RUNNING }

  private Submission submission;

  @Deprecated
  public Job() throws IOException {
    this(new Configuration());
  }

  @Deprecated
  public Job(Configuration conf) throws IOException {
    super(new JobConf(conf), null);
  }

  @Deprecated
  public Job(Configuration conf, String jobName) throws IOException {
    this(conf);
    setJobName(jobName);
  }

  public static Job getInstance() throws IOException {
    return new Job();
  }

  public static Job getInstance(Configuration conf) throws IOException {
    return new Job(conf);
  }

  public static Job getInstance(Configuration conf, String jobName) throws IOException {
    return new Job(conf, jobName);
  }

  @Deprecated
  public static Job getInstance(Cluster ignored) throws IOException {
    return new Job();
  }

  @Deprecated
  public static Job getInstance(Cluster ignored, Configuration conf) throws IOException {
    return new Job(conf);
  }

  public void setJobName(String name) throws IllegalStateException {
    defining().setJobName(name);
  }

  public void setJarByClass(Class<?> type) {
    defining().setJarByClass(type);
  }

  public void setJar(String jar) {
    defining().setJar(jar);
  }

  public void setUser(String user) {
    defining().setUser(user);
  }

  public void setNumReduceTasks(int tasks) throws IllegalStateException {
    defining().setNumReduceTasks(tasks);
  }

  public void setWorkingDirectory(Path folder) throws IOException {
    defining().setWorkingDirectory(folder);
  }

  public void setInputFormatClass(Class<? extends InputFormat> type) throws IllegalStateException {
    defining().setClass(INPUT_FORMAT_CLASS_ATTR, type, InputFormat.class);
  }

  public void setOutputFormatClass(Class<? extends OutputFormat> type) throws IllegalStateException {
    defining().setClass(OUTPUT_FORMAT_CLASS_ATTR, type, OutputFormat.class);
  }

  public void setMapperClass(Class<? extends Mapper> type) throws IllegalStateException {
    defining().setClass(MAP_CLASS_ATTR, type, Mapper.class);
  }

  public void setCombinerClass(Class<? extends Reducer> type) throws IllegalStateException {
    defining().setClass(COMBINE_CLASS_ATTR, type, Reducer.class);
  }

  public void setReducerClass(Class<? extends Reducer> type) throws IllegalStateException {
    defining().setClass(REDUCE_CLASS_ATTR, type, Reducer.class);
  }

  public void setPartitionerClass(Class<? extends Partitioner> type) throws IllegalStateException {
    defining().setClass(PARTITIONER_CLASS_ATTR, type, Partitioner.class);
  }

  public void setMapOutputKeyClass(Class<?> type) throws IllegalStateException {
    defining().setMapOutputKeyClass(type);
  }

  public void setMapOutputValueClass(Class<?> type) throws IllegalStateException {
    defining().setMapOutputValueClass(type);
  }

  public void setOutputKeyClass(Class<?> type) throws IllegalStateException {
    defining().setOutputKeyClass(type);
  }

  public void setOutputValueClass(Class<?> type) throws IllegalStateException {
    defining().setOutputValueClass(type);
  }

  public void setSortComparatorClass(Class<? extends RawComparator> type) throws IllegalStateException {
    defining().setOutputKeyComparatorClass(type);
  }

  public void setGroupingComparatorClass(Class<? extends RawComparator> type) throws IllegalStateException {
    defining().setOutputValueGroupingComparator(type);
  }

  public void setCombinerKeyGroupingComparatorClass(Class<? extends RawComparator> type) throws IllegalStateException {
    defining().setCombinerKeyGroupingComparator(type);
  }

  public void setSpeculativeExecution(boolean speculative) {
    defining().setSpeculativeExecution(speculative);
  }

  public void setMapSpeculativeExecution(boolean speculative) {
    defining().setMapSpeculativeExecution(speculative);
  }

  public void setReduceSpeculativeExecution(boolean speculative) {
    defining().setReduceSpeculativeExecution(speculative);
  }

  public void setJobSetupCleanupNeeded(boolean needed) {
    defining().setBoolean(SETUP_CLEANUP_NEEDED, needed);
  }

  public void setMaxMapAttempts(int attempts) {
    defining().setMaxMapAttempts(attempts);
  }

  public void setMaxReduceAttempts(int attempts) {
    defining().setMaxReduceAttempts(attempts);
  }

  public void setProfileEnabled(boolean enabled) {
    defining().setProfileEnabled(enabled);
  }

  public void setProfileParams(String parameters) {
    defining().setProfileParams(parameters);
  }

  public void setProfileTaskRange(boolean isMap, String range) {
    defining().setProfileTaskRange(isMap, range);
  }

  public void setPriority(JobPriority priority) throws IOException, InterruptedException {
    conf.set(PRIORITY, priority.name());
  }

  public void setCacheFiles(URI[] files) {
    CacheFiles.set(defining(), CACHE_FILES, files);
  }

  public void setCacheArchives(URI[] archives) {
    CacheFiles.set(defining(), CACHE_ARCHIVES, archives);
  }

  public void addCacheFile(URI uri) {
    addCacheFile(uri, defining());
  }

  public static void addCacheFile(URI uri, Configuration conf) {
    Settings.append(conf, CACHE_FILES, uri);
  }

  public void addCacheArchive(URI uri) {
    addCacheArchive(uri, defining());
  }

  public static void addCacheArchive(URI uri, Configuration conf) {
    Settings.append(conf, CACHE_ARCHIVES, uri);
  }

  public void addFileToClassPath(Path file) throws IOException {
    CacheFiles.addToClassPath(defining(), file, file.getFileSystem(conf));
  }

  public void addArchiveToClassPath(Path archive) throws IOException {
    CacheFiles.addArchiveToClassPath(defining(), archive, archive.getFileSystem(conf));
  }

  @Deprecated
  public void createSymlink() {
    defining();
  }

  public void submit() throws IOException, InterruptedException, ClassNotFoundException {
    defining();
    submission = new Submission(this);
  }

  public boolean waitForCompletion(boolean verbose) throws IOException, InterruptedException, ClassNotFoundException {
    if (submission == null) submit();
    return verbose ? monitorAndPrintJob() : isSuccessful();
  }

  public boolean monitorAndPrintJob() throws IOException, InterruptedException {
    submitted().checkCounters();
    return isSuccessful();
  }

  public boolean isComplete() throws IOException {
    return status().isJobComplete();
  }

  public boolean isSuccessful() throws IOException {
    return submitted().succeeded;
  }

  public Counters getCounters() throws IOException {
    return submitted().counters();
  }

  public JobStatus getStatus() throws IOException, InterruptedException {
    return status();
  }

  public JobStatus.State getJobState() throws IOException, InterruptedException {
    return status().getState();
  }

  public float setupProgress() throws IOException {
    return status().getSetupProgress();
  }

  public float mapProgress() throws IOException {
    return status().getMapProgress();
  }

  public float reduceProgress() throws IOException {
    return status().getReduceProgress();
  }

  public float cleanupProgress() throws IOException, InterruptedException {
    return status().getCleanupProgress();
  }

  public long getStartTime() {
    return status().getStartTime();
  }

  public long getFinishTime() throws IOException, InterruptedException {
    return status().getFinishTime();
  }

  public String getTrackingURL() {
    return status().getTrackingUrl();
  }

  public String getSchedulingInfo() {
    return status().getSchedulingInfo();
  }

  public String getHistoryUrl() throws IOException, InterruptedException {
    return status().getHistoryFile();
  }

  public boolean isRetired() throws IOException, InterruptedException {
    return status().isRetired();
  }

  public boolean isUber() throws IOException, InterruptedException {
    return status().isUber();
  }

  public void killJob() throws IOException {
    submitted();
  }

  public void close() throws IOException {}

  private JobStatus status() {
    return new JobStatus(submitted());
  }

  private JobConf defining() {
    if (submission != null) throw new IllegalStateException("Job in state RUNNING instead of DEFINE");
    return conf;
  }

  private Submission submitted() {
    if (submission == null) throw new IllegalStateException("Job in state DEFINE instead of RUNNING");
    return submission;
  }
}
