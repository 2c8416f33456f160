package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/** Deals whole files, in their order, into splits of about equal length. */
public abstract class MultiFileInputFormat<K, V> extends FileInputFormat<K, V> {
  public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
    FileStatus[] files = listStatus(job);
    Path[] paths = FileUtil.stat2Paths(files);
    long[] lengths = Arrays.stream(files).mapToLong(FileStatus::getLen).toArray();
    double share = (double) Arrays.stream(lengths).sum() / wanted;
    List<InputSplit> splits = new ArrayList<>();
    long dealt = 0;
    for (int turn = 1, end = 0; turn <= wanted && end < files.length; turn++) {
      int start = end;
      do {
        dealt += lengths[end++];
      } while (end < files.length && (turn == wanted || dealt < (long) (turn * share)));
      splits.add(
          new MultiFileSplit(job, Arrays.copyOfRange(paths, start, end), Arrays.copyOfRange(lengths, start, end)));
    }
    return splits.toArray(new InputSplit[0]);
  }

  public abstract RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException;
}
