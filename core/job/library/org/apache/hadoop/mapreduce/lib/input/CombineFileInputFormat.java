package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.job.Compression;

/** Packs many files into few splits. Files of different pools never share a split. */
public abstract class CombineFileInputFormat<K, V> extends FileInputFormat<K, V> {
  public static final String SPLIT_MINSIZE_PERNODE = "mapreduce.input.fileinputformat.split.minsize.per.node";
  public static final String SPLIT_MINSIZE_PERRACK = "mapreduce.input.fileinputformat.split.minsize.per.rack";

  private final List<List<PathFilter>> pools = new ArrayList<>();
  private long maxSize;
  private long minNodeSize;
  private long minRackSize;

  public abstract RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException;

  protected void setMaxSplitSize(long maxSplitSize) {
    maxSize = maxSplitSize;
  }

  protected void setMinSplitSizeNode(long minSplitSizeNode) {
    minNodeSize = minSplitSizeNode;
  }

  protected void setMinSplitSizeRack(long minSplitSizeRack) {
    minRackSize = minSplitSizeRack;
  }

  protected void createPool(List<PathFilter> filters) {
    pools.add(filters);
  }

  protected void createPool(PathFilter... filters) {
    pools.add(Arrays.asList(filters));
  }

  protected boolean isSplitable(JobContext context, Path file) {
    return !Compression.isCompressed(context.getConfiguration(), file);
  }

  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    long max = maxSize != 0 ? maxSize : conf.getLong(SPLIT_MAXSIZE, 0);
    long node = minNodeSize != 0 ? minNodeSize : conf.getLong(SPLIT_MINSIZE_PERNODE, 0);
    long rack = minRackSize != 0 ? minRackSize : conf.getLong(SPLIT_MINSIZE_PERRACK, 0);
    checkSize("pernode", node, "maximum split size", max);
    checkSize("per rack", rack, "maximum split size", max);
    checkSize("per node", node, "minimum split size per rack", rack);

    SplitPacker[] packers = new SplitPacker[pools.size() + 1];
    for (int i = 0; i < packers.length; i++) packers[i] = new SplitPacker(max, node);
    for (FileStatus file : listStatus(job)) {
      if (!file.isDirectory()) packers[poolOf(file.getPath())].add(file, isSplitable(job, file.getPath()));
    }
    List<InputSplit> splits = new ArrayList<>();
    for (SplitPacker packer : packers) packer.packInto(splits);
    return splits;
  }

  private int poolOf(Path path) {
    for (int i = 0; i < pools.size(); i++) {
      for (PathFilter filter : pools.get(i)) {
        if (filter.accept(path)) return i;
      }
    }
    return pools.size();
  }

  private static void checkSize(String scope, long size, String limitName, long limit) throws IOException {
    if (limit == 0 || size <= limit) return;
    throw new IOException(
        "Minimum split size " + scope + " " + size + " cannot be larger than " + limitName + " " + limit);
  }
}
