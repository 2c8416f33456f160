package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import shufflelab.job.InputFiles;

/** Lists a job's input files and cuts them into splits. */
public abstract class FileInputFormat<K, V> extends InputFormat<K, V> {
  public static final String INPUT_DIR = InputFiles.PATHS;
  public static final String SPLIT_MAXSIZE = "mapreduce.input.fileinputformat.split.maxsize";
  public static final String SPLIT_MINSIZE = InputFiles.MIN_SPLIT;
  public static final String PATHFILTER_CLASS = InputFiles.FILTER;
  public static final String NUM_INPUT_FILES = InputFiles.FILE_COUNT;
  public static final String INPUT_DIR_RECURSIVE = InputFiles.RECURSIVE;
  public static final String INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS = InputFiles.SKIP_FOLDERS;
  public static final String LIST_STATUS_NUM_THREADS = "mapreduce.input.fileinputformat.list-status.num-threads";
  public static final int DEFAULT_LIST_STATUS_NUM_THREADS = 1;

  @Deprecated
  public enum Counter { BYTES_READ }

  public static void addInputPath(Job job, Path path) throws IOException {
    Configuration conf = job.getConfiguration();
    InputFiles.add(conf, path.getFileSystem(conf).makeQualified(path));
  }

  public static void addInputPaths(Job job, String commaSeparatedPaths) throws IOException {
    for (Path path : InputFiles.parse(commaSeparatedPaths)) addInputPath(job, path);
  }

  public static void setInputPaths(Job job, Path... paths) throws IOException {
    job.getConfiguration().unset(INPUT_DIR);
    for (Path path : paths) addInputPath(job, path);
  }

  public static void setInputPaths(Job job, String commaSeparatedPaths) throws IOException {
    setInputPaths(job, InputFiles.parse(commaSeparatedPaths));
  }

  public static Path[] getInputPaths(JobContext context) {
    return InputFiles.paths(context.getConfiguration());
  }

  public static void setInputDirRecursive(Job job, boolean recursive) {
    job.getConfiguration().setBoolean(INPUT_DIR_RECURSIVE, recursive);
  }

  public static boolean getInputDirRecursive(JobContext job) {
    return job.getConfiguration().getBoolean(INPUT_DIR_RECURSIVE, false);
  }

  public static void setInputPathFilter(Job job, Class<? extends PathFilter> filter) {
    job.getConfiguration().setClass(PATHFILTER_CLASS, filter, PathFilter.class);
  }

  public static PathFilter getInputPathFilter(JobContext context) {
    return InputFiles.userFilter(context.getConfiguration());
  }

  public static void setMinInputSplitSize(Job job, long size) {
    job.getConfiguration().setLong(SPLIT_MINSIZE, size);
  }

  public static long getMinSplitSize(JobContext job) {
    return job.getConfiguration().getLong(SPLIT_MINSIZE, 1);
  }

  public static void setMaxInputSplitSize(Job job, long size) {
    job.getConfiguration().setLong(SPLIT_MAXSIZE, size);
  }

  public static long getMaxSplitSize(JobContext context) {
    return context.getConfiguration().getLong(SPLIT_MAXSIZE, Long.MAX_VALUE);
  }

  public List<InputSplit> getSplits(JobContext job) throws IOException {
    long least = Math.max(getFormatMinSplitSize(), getMinSplitSize(job));
    long most = getMaxSplitSize(job);
    List<FileStatus> files = listStatus(job);
    List<InputSplit> splits = new ArrayList<>();
    for (FileStatus file : files) {
      if (InputFiles.skips(job.getConfiguration(), file)) continue;
      long[] cuts = {0, file.getLen()};
      if (file.getLen() > 0 && isSplitable(job, file.getPath())) {
        cuts = InputFiles.cuts(file.getLen(), computeSplitSize(file.getBlockSize(), least, most));
      }
      InputFiles.addSplits(splits, file, cuts, this::makeSplit);
    }
    job.getConfiguration().setLong(NUM_INPUT_FILES, files.size());
    return splits;
  }

  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    List<IOException> problems = new ArrayList<>();
    List<FileStatus> files = InputFiles.list(job.getConfiguration(), problems);
    if (!problems.isEmpty()) throw new InvalidInputException(problems);
    return files;
  }

  protected void addInputPathRecursively(List<FileStatus> result, FileSystem fs, Path path, PathFilter inputFilter)
      throws IOException {
    InputFiles.addFolder(result, fs, path, inputFilter, true);
  }

  protected long getFormatMinSplitSize() {
    return 1;
  }

  protected boolean isSplitable(JobContext context, Path file) {
    return true;
  }

  protected long computeSplitSize(long blockSize, long minSize, long maxSize) {
    return Math.max(minSize, Math.min(maxSize, blockSize));
  }

  protected int getBlockIndex(BlockLocation[] blocks, long offset) {
    return InputFiles.blockIndex(blocks, offset);
  }

  protected FileSplit makeSplit(Path file, long start, long length, String[] hosts) {
    return new FileSplit(file, start, length, hosts);
  }

  protected FileSplit makeSplit(Path file, long start, long length, String[] hosts, String[] inMemoryHosts) {
    return new FileSplit(file, start, length, hosts, inMemoryHosts);
  }
}
