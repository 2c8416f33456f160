package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import shufflelab.job.CacheFiles;

/** A view of a job. All but its id is read from its configuration. */
public interface JobContext extends MRJobConfig {
  Configuration getConfiguration();

  JobID getJobID();

  default int getNumReduceTasks() {
    return jobConf().getNumReduceTasks();
  }

  default Path getWorkingDirectory() throws IOException {
    return jobConf().getWorkingDirectory();
  }

  default Class<?> getOutputKeyClass() {
    return jobConf().getOutputKeyClass();
  }

  default Class<?> getOutputValueClass() {
    return jobConf().getOutputValueClass();
  }

  default Class<?> getMapOutputKeyClass() {
    return jobConf().getMapOutputKeyClass();
  }

  default Class<?> getMapOutputValueClass() {
    return jobConf().getMapOutputValueClass();
  }

  default String getJobName() {
    return jobConf().getJobName();
  }

  default Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException {
    return classOf(INPUT_FORMAT_CLASS_ATTR, TextInputFormat.class);
  }

  default Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException {
    return classOf(MAP_CLASS_ATTR, Mapper.class);
  }

  default Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException {
    return classOf(COMBINE_CLASS_ATTR, null);
  }

  default Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException {
    return classOf(REDUCE_CLASS_ATTR, Reducer.class);
  }

  default Class<? extends OutputFormat<?, ?>> getOutputFormatClass() throws ClassNotFoundException {
    return classOf(OUTPUT_FORMAT_CLASS_ATTR, TextOutputFormat.class);
  }

  default Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException {
    return classOf(PARTITIONER_CLASS_ATTR, HashPartitioner.class);
  }

  default RawComparator<?> getSortComparator() {
    return jobConf().getOutputKeyComparator();
  }

  default RawComparator<?> getCombinerKeyGroupingComparator() {
    return jobConf().getCombinerKeyGroupingComparator();
  }

  default RawComparator<?> getGroupingComparator() {
    return jobConf().getOutputValueGroupingComparator();
  }

  default String getJar() {
    return jobConf().getJar();
  }

  default boolean getJobSetupCleanupNeeded() {
    return getConfiguration().getBoolean(SETUP_CLEANUP_NEEDED, true);
  }

  default boolean getTaskCleanupNeeded() {
    return getConfiguration().getBoolean(TASK_CLEANUP_NEEDED, true);
  }

  default boolean getProfileEnabled() {
    return jobConf().getProfileEnabled();
  }

  default String getUser() {
    return jobConf().getUser();
  }

  @Deprecated
  default boolean getSymlink() {
    return true;
  }

  default URI[] getCacheArchives() throws IOException {
    return CacheFiles.uris(getConfiguration(), CACHE_ARCHIVES);
  }

  default URI[] getCacheFiles() throws IOException {
    return CacheFiles.uris(getConfiguration(), CACHE_FILES);
  }

  @Deprecated
  default Path[] getLocalCacheArchives() throws IOException {
    return CacheFiles.paths(getConfiguration(), CACHE_LOCALARCHIVES);
  }

  @Deprecated
  default Path[] getLocalCacheFiles() throws IOException {
    return CacheFiles.paths(getConfiguration(), CACHE_LOCALFILES);
  }

  default Path[] getArchiveClassPaths() {
    return CacheFiles.paths(getConfiguration(), CLASSPATH_ARCHIVES);
  }

  default Path[] getFileClassPaths() {
    return CacheFiles.paths(getConfiguration(), CLASSPATH_FILES);
  }

  default int getMaxMapAttempts() {
    return jobConf().getMaxMapAttempts();
  }

  default int getMaxReduceAttempts() {
    return jobConf().getMaxReduceAttempts();
  }

  private JobConf jobConf() {
    Configuration conf = getConfiguration();
    return conf instanceof JobConf ? (JobConf) conf : new JobConf(conf);
  }

  private Class classOf(String property, Class<?> otherwise) {
    return getConfiguration().getClass(property, otherwise);
  }
}
