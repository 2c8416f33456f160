package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.lib.HashPartitioner;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapred.lib.IdentityReducer;
import org.apache.hadoop.mapred.lib.KeyFieldBasedComparator;
import org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.job.Compression;

/** A configuration that describes a job. */
public class JobConf extends Configuration {
  public static final String DEFAULT_QUEUE_NAME = "default";
  public static final String MAPRED_TASK_JAVA_OPTS = "mapred.child.java.opts";
  public static final String MAPRED_MAP_TASK_JAVA_OPTS = MRJobConfig.MAP_JAVA_OPTS;
  public static final String MAPRED_REDUCE_TASK_JAVA_OPTS = MRJobConfig.REDUCE_JAVA_OPTS;
  private static final String COMPARATOR_OPTIONS = "mapreduce.partition.keycomparator.options";
  private static final String PARTITIONER_OPTIONS = "mapreduce.partition.keypartitioner.options";

  public JobConf() {}

  public JobConf(Class exampleClass) {}

  public JobConf(Configuration conf) {
    super(conf);
  }

  public JobConf(Configuration conf, Class exampleClass) {
    super(conf);
  }

  public JobConf(String config) {
    this(new Path(config));
  }

  public JobConf(Path config) {
    addResource(config);
  }

  public JobConf(boolean loadDefaults) {
    super(loadDefaults);
  }

  public String getJar() {
    return get(MRJobConfig.JAR);
  }

  public void setJar(String jar) {
    set(MRJobConfig.JAR, jar);
  }

  /** Classes come from source, so there is no jar to find. */
  public void setJarByClass(Class type) {}

  public String getJobName() {
    return get(MRJobConfig.JOB_NAME, "");
  }

  public void setJobName(String name) {
    set(MRJobConfig.JOB_NAME, name);
  }

  public String getUser() {
    return get(MRJobConfig.USER_NAME);
  }

  public void setUser(String user) {
    set(MRJobConfig.USER_NAME, user);
  }

  public void setWorkingDirectory(Path folder) {
    set(MRJobConfig.WORKING_DIR, new Path(getWorkingDirectory(), folder).toString());
  }

  public Path getWorkingDirectory() {
    String name = get(MRJobConfig.WORKING_DIR);
    if (name != null) return new Path(name);
    try {
      Path folder = FileSystem.get(this).getWorkingDirectory();
      set(MRJobConfig.WORKING_DIR, folder.toString());
      return folder;
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
  }

  public InputFormat getInputFormat() {
    return instanceOf("mapred.input.format.class", TextInputFormat.class, InputFormat.class);
  }

  public void setInputFormat(Class<? extends InputFormat> type) {
    setClass("mapred.input.format.class", type, InputFormat.class);
  }

  public OutputFormat getOutputFormat() {
    return instanceOf("mapred.output.format.class", TextOutputFormat.class, OutputFormat.class);
  }

  public void setOutputFormat(Class<? extends OutputFormat> type) {
    setClass("mapred.output.format.class", type, OutputFormat.class);
  }

  public OutputCommitter getOutputCommitter() {
    return instanceOf("mapred.output.committer.class", FileOutputCommitter.class, OutputCommitter.class);
  }

  public void setOutputCommitter(Class<? extends OutputCommitter> type) {
    setClass("mapred.output.committer.class", type, OutputCommitter.class);
  }

  public Class<? extends Mapper> getMapperClass() {
    return getClass("mapred.mapper.class", IdentityMapper.class, Mapper.class);
  }

  public void setMapperClass(Class<? extends Mapper> type) {
    setClass("mapred.mapper.class", type, Mapper.class);
  }

  public Class<? extends MapRunnable> getMapRunnerClass() {
    return getClass("mapred.map.runner.class", MapRunner.class, MapRunnable.class);
  }

  public void setMapRunnerClass(Class<? extends MapRunnable> type) {
    setClass("mapred.map.runner.class", type, MapRunnable.class);
  }

  public Class<? extends Partitioner> getPartitionerClass() {
    return getClass("mapred.partitioner.class", HashPartitioner.class, Partitioner.class);
  }

  public void setPartitionerClass(Class<? extends Partitioner> type) {
    setClass("mapred.partitioner.class", type, Partitioner.class);
  }

  public Class<? extends Reducer> getReducerClass() {
    return getClass("mapred.reducer.class", IdentityReducer.class, Reducer.class);
  }

  public void setReducerClass(Class<? extends Reducer> type) {
    setClass("mapred.reducer.class", type, Reducer.class);
  }

  public Class<? extends Reducer> getCombinerClass() {
    return getClass("mapred.combiner.class", null, Reducer.class);
  }

  public void setCombinerClass(Class<? extends Reducer> type) {
    setClass("mapred.combiner.class", type, Reducer.class);
  }

  public Class<?> getMapOutputKeyClass() {
    Class<?> type = getClass(MRJobConfig.MAP_OUTPUT_KEY_CLASS, null);
    return type != null ? type : getOutputKeyClass();
  }

  public void setMapOutputKeyClass(Class<?> type) {
    setClass(MRJobConfig.MAP_OUTPUT_KEY_CLASS, type, Object.class);
  }

  public Class<?> getMapOutputValueClass() {
    Class<?> type = getClass(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, null);
    return type != null ? type : getOutputValueClass();
  }

  public void setMapOutputValueClass(Class<?> type) {
    setClass(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, type, Object.class);
  }

  public Class<?> getOutputKeyClass() {
    return getClass(MRJobConfig.OUTPUT_KEY_CLASS, LongWritable.class);
  }

  public void setOutputKeyClass(Class<?> type) {
    setClass(MRJobConfig.OUTPUT_KEY_CLASS, type, Object.class);
  }

  public Class<?> getOutputValueClass() {
    return getClass(MRJobConfig.OUTPUT_VALUE_CLASS, Text.class);
  }

  public void setOutputValueClass(Class<?> type) {
    setClass(MRJobConfig.OUTPUT_VALUE_CLASS, type, Object.class);
  }

  public RawComparator getOutputKeyComparator() {
    if (get(MRJobConfig.KEY_COMPARATOR) != null) return comparator(MRJobConfig.KEY_COMPARATOR);
    return WritableComparator.get(getMapOutputKeyClass().asSubclass(WritableComparable.class), this);
  }

  public void setOutputKeyComparatorClass(Class<? extends RawComparator> type) {
    setClass(MRJobConfig.KEY_COMPARATOR, type, RawComparator.class);
  }

  public RawComparator getOutputValueGroupingComparator() {
    return comparator(MRJobConfig.GROUP_COMPARATOR_CLASS);
  }

  public void setOutputValueGroupingComparator(Class<? extends RawComparator> type) {
    setClass(MRJobConfig.GROUP_COMPARATOR_CLASS, type, RawComparator.class);
  }

  public RawComparator getCombinerKeyGroupingComparator() {
    return comparator(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS);
  }

  public void setCombinerKeyGroupingComparator(Class<? extends RawComparator> type) {
    setClass(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS, type, RawComparator.class);
  }

  public void setKeyFieldComparatorOptions(String keySpec) {
    setOutputKeyComparatorClass(KeyFieldBasedComparator.class);
    set(COMPARATOR_OPTIONS, keySpec);
  }

  public String getKeyFieldComparatorOption() {
    return get(COMPARATOR_OPTIONS);
  }

  public void setKeyFieldPartitionerOptions(String keySpec) {
    setPartitionerClass(KeyFieldBasedPartitioner.class);
    set(PARTITIONER_OPTIONS, keySpec);
  }

  public String getKeyFieldPartitionerOption() {
    return get(PARTITIONER_OPTIONS);
  }

  public boolean getUseNewMapper() {
    return getBoolean("mapred.mapper.new-api", false);
  }

  public void setUseNewMapper(boolean flag) {
    setBoolean("mapred.mapper.new-api", flag);
  }

  public boolean getUseNewReducer() {
    return getBoolean("mapred.reducer.new-api", false);
  }

  public void setUseNewReducer(boolean flag) {
    setBoolean("mapred.reducer.new-api", flag);
  }

  public int getNumMapTasks() {
    return getInt(MRJobConfig.NUM_MAPS, 1);
  }

  public void setNumMapTasks(int tasks) {
    setInt(MRJobConfig.NUM_MAPS, tasks);
  }

  public int getNumReduceTasks() {
    return getInt(MRJobConfig.NUM_REDUCES, 1);
  }

  public void setNumReduceTasks(int tasks) {
    setInt(MRJobConfig.NUM_REDUCES, tasks);
  }

  public boolean getCompressMapOutput() {
    return getBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, false);
  }

  public void setCompressMapOutput(boolean compress) {
    setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, compress);
  }

  public Class<? extends CompressionCodec> getMapOutputCompressorClass(Class<? extends CompressionCodec> otherwise) {
    return Compression.codecClass(this, MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, otherwise);
  }

  public void setMapOutputCompressorClass(Class<? extends CompressionCodec> codec) {
    setCompressMapOutput(true);
    setClass(MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, codec, CompressionCodec.class);
  }

  public boolean getSpeculativeExecution() {
    return getMapSpeculativeExecution() || getReduceSpeculativeExecution();
  }

  public void setSpeculativeExecution(boolean speculative) {
    setMapSpeculativeExecution(speculative);
    setReduceSpeculativeExecution(speculative);
  }

  public boolean getMapSpeculativeExecution() {
    return getBoolean(MRJobConfig.MAP_SPECULATIVE, true);
  }

  public void setMapSpeculativeExecution(boolean speculative) {
    setBoolean(MRJobConfig.MAP_SPECULATIVE, speculative);
  }

  public boolean getReduceSpeculativeExecution() {
    return getBoolean(MRJobConfig.REDUCE_SPECULATIVE, true);
  }

  public void setReduceSpeculativeExecution(boolean speculative) {
    setBoolean(MRJobConfig.REDUCE_SPECULATIVE, speculative);
  }

  public int getMaxMapAttempts() {
    return getInt(MRJobConfig.MAP_MAX_ATTEMPTS, 4);
  }

  public void setMaxMapAttempts(int attempts) {
    setInt(MRJobConfig.MAP_MAX_ATTEMPTS, attempts);
  }

  public int getMaxReduceAttempts() {
    return getInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, 4);
  }

  public void setMaxReduceAttempts(int attempts) {
    setInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, attempts);
  }

  public int getMaxMapTaskFailuresPercent() {
    return getInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
  }

  public void setMaxMapTaskFailuresPercent(int percent) {
    setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, percent);
  }

  public int getMaxReduceTaskFailuresPercent() {
    return getInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
  }

  public void setMaxReduceTaskFailuresPercent(int percent) {
    setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, percent);
  }

  public int getMaxTaskFailuresPerTracker() {
    return getInt("mapreduce.job.maxtaskfailures.per.tracker", 3);
  }

  public void setMaxTaskFailuresPerTracker(int failures) {
    setInt("mapreduce.job.maxtaskfailures.per.tracker", failures);
  }

  public int getNumTasksToExecutePerJvm() {
    return getInt(MRJobConfig.JVM_NUMTASKS_TORUN, 1);
  }

  public void setNumTasksToExecutePerJvm(int tasks) {
    setInt(MRJobConfig.JVM_NUMTASKS_TORUN, tasks);
  }

  public boolean getKeepFailedTaskFiles() {
    return getBoolean("mapreduce.task.files.preserve.failedtasks", false);
  }

  public void setKeepFailedTaskFiles(boolean keep) {
    setBoolean("mapreduce.task.files.preserve.failedtasks", keep);
  }

  public JobPriority getJobPriority() {
    return JobPriority.valueOf(get(MRJobConfig.PRIORITY, "DEFAULT"));
  }

  public void setJobPriority(JobPriority priority) {
    set(MRJobConfig.PRIORITY, priority.name());
  }

  public String getQueueName() {
    return get(MRJobConfig.QUEUE_NAME, DEFAULT_QUEUE_NAME);
  }

  public void setQueueName(String name) {
    set(MRJobConfig.QUEUE_NAME, name);
  }

  public String getMapDebugScript() {
    return get("mapreduce.map.debug.script");
  }

  public void setMapDebugScript(String script) {
    set("mapreduce.map.debug.script", script);
  }

  public String getReduceDebugScript() {
    return get("mapreduce.reduce.debug.script");
  }

  public void setReduceDebugScript(String script) {
    set("mapreduce.reduce.debug.script", script);
  }

  public String getKeepTaskFilesPattern() {
    return get("mapreduce.task.files.preserve.filepattern");
  }

  public void setKeepTaskFilesPattern(String pattern) {
    set("mapreduce.task.files.preserve.filepattern", pattern);
  }

  public String getJobEndNotificationURI() {
    return get("mapreduce.job.end-notification.url");
  }

  public void setJobEndNotificationURI(String uri) {
    set("mapreduce.job.end-notification.url", uri);
  }

  public boolean getProfileEnabled() {
    return getBoolean(MRJobConfig.TASK_PROFILE, false);
  }

  public void setProfileEnabled(boolean enabled) {
    setBoolean(MRJobConfig.TASK_PROFILE, enabled);
  }

  public void setProfileParams(String parameters) {
    set(MRJobConfig.TASK_PROFILE_PARAMS, parameters);
  }

  public void setProfileTaskRange(boolean isMap, String range) {
    set(MRJobConfig.TASK_PROFILE + (isMap ? ".maps" : ".reduces"), range);
  }

  public void setMemoryForMapTask(long megabytes) {
    setLong(MRJobConfig.MAP_MEMORY_MB, megabytes);
  }

  public void setMemoryForReduceTask(long megabytes) {
    setLong(MRJobConfig.REDUCE_MEMORY_MB, megabytes);
  }

  private <T> T instanceOf(String property, Class<? extends T> otherwise, Class<T> supertype) {
    return ReflectionUtils.newInstance(getClass(property, otherwise, supertype), this);
  }

  private RawComparator comparator(String property) {
    return get(property) == null ? getOutputKeyComparator() : instanceOf(property, null, RawComparator.class);
  }
}
