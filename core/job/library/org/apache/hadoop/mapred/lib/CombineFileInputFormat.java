package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import shufflelab.job.Compression;

/** Packs many files into few splits. */
public abstract class CombineFileInputFormat<K, V>
    extends org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat<K, V> implements InputFormat<K, V> {
  public abstract RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException;

  public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
    List<InputSplit> splits = new ArrayList<>();
    for (Object packed : super.getSplits(Job.getInstance(job))) {
      var split = (org.apache.hadoop.mapreduce.lib.input.CombineFileSplit) packed;
      splits.add(new CombineFileSplit(
          job, split.getPaths(), split.getStartOffsets(), split.getLengths(), split.getLocations()));
    }
    return splits.toArray(new InputSplit[0]);
  }

  /** Not used by the old API. */
  public org.apache.hadoop.mapreduce.RecordReader<K, V> createRecordReader(org.apache.hadoop.mapreduce.InputSplit split,
      org.apache.hadoop.mapreduce.TaskAttemptContext context) throws IOException {
    return null;
  }

  @Deprecated
  protected void createPool(JobConf conf, List<PathFilter> filters) {
    createPool(filters);
  }

  @Deprecated
  protected void createPool(JobConf conf, PathFilter... filters) {
    createPool(filters);
  }

  protected FileStatus[] listStatus(JobConf job) throws IOException {
    return super.listStatus(Job.getInstance(job)).toArray(new FileStatus[0]);
  }

  protected boolean isSplitable(org.apache.hadoop.mapreduce.JobContext context, Path file) {
    try {
      return isSplitable(FileSystem.get(context.getConfiguration()), file);
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
  }

  protected boolean isSplitable(FileSystem fs, Path file) {
    return !Compression.isCompressed(fs.getConf(), file);
  }
}
