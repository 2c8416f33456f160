package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shufflelab.job.InputFiles;

/** Lists a job's input files and cuts them into splits. */
public abstract class FileInputFormat<K, V> implements InputFormat<K, V> {
  public static final Logger LOG = LoggerFactory.getLogger(FileInputFormat.class);
  public static final String NUM_INPUT_FILES = InputFiles.FILE_COUNT;
  public static final String INPUT_DIR_RECURSIVE = InputFiles.RECURSIVE;
  public static final String INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS = InputFiles.SKIP_FOLDERS;

  @Deprecated
  public enum Counter { BYTES_READ }

  private long minSplitSize = 1;

  public static void addInputPath(JobConf conf, Path path) {
    InputFiles.add(conf, new Path(conf.getWorkingDirectory(), path));
  }

  public static void addInputPaths(JobConf conf, String commaSeparatedPaths) {
    for (Path path : InputFiles.parse(commaSeparatedPaths)) addInputPath(conf, path);
  }

  public static void setInputPaths(JobConf conf, Path... paths) {
    conf.unset(InputFiles.PATHS);
    for (Path path : paths) addInputPath(conf, path);
  }

  public static void setInputPaths(JobConf conf, String commaSeparatedPaths) {
    setInputPaths(conf, InputFiles.parse(commaSeparatedPaths));
  }

  public static Path[] getInputPaths(JobConf conf) {
    return InputFiles.paths(conf);
  }

  public static void setInputPathFilter(JobConf conf, Class<? extends PathFilter> filter) {
    conf.setClass(InputFiles.FILTER, filter, PathFilter.class);
  }

  public static PathFilter getInputPathFilter(JobConf conf) {
    return InputFiles.userFilter(conf);
  }

  public abstract RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException;

  public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
    FileStatus[] listed = listStatus(job);
    job.setLong(NUM_INPUT_FILES, listed.length);
    List<FileStatus> files = new ArrayList<>();
    long total = 0;
    for (FileStatus file : listed) {
      if (InputFiles.skips(job, file)) continue;
      files.add(file);
      total += file.getLen();
    }
    long goal = total / (numSplits == 0 ? 1 : numSplits);
    long least = Math.max(job.getLong(InputFiles.MIN_SPLIT, 1), minSplitSize);
    List<InputSplit> splits = new ArrayList<>();
    for (FileStatus file : files) {
      long[] cuts = {0, file.getLen()};
      if (file.getLen() > 0 && isSplitable(file.getPath().getFileSystem(job), file.getPath())) {
        cuts = InputFiles.cuts(file.getLen(), computeSplitSize(goal, least, file.getBlockSize()));
      }
      InputFiles.addSplits(splits, file, cuts, this::makeSplit);
    }
    return splits.toArray(new FileSplit[0]);
  }

  protected FileStatus[] listStatus(JobConf job) throws IOException {
    List<IOException> problems = new ArrayList<>();
    List<FileStatus> files = InputFiles.list(job, problems);
    if (!problems.isEmpty()) throw new InvalidInputException(problems);
    return files.toArray(new FileStatus[0]);
  }

  protected void addInputPathRecursively(List<FileStatus> result, FileSystem fs, Path path, PathFilter inputFilter)
      throws IOException {
    InputFiles.addFolder(result, fs, path, inputFilter, true);
  }

  protected void setMinSplitSize(long minSplitSize) {
    this.minSplitSize = minSplitSize;
  }

  protected boolean isSplitable(FileSystem fs, Path file) {
    return true;
  }

  protected long computeSplitSize(long goalSize, long minSize, long blockSize) {
    return Math.max(minSize, Math.min(goalSize, blockSize));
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
