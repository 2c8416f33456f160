package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Gives each map task a fixed number of lines. */
public class NLineInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
  private int linesPerMap = 1;

  public void configure(JobConf conf) {
    linesPerMap = conf.getInt(org.apache.hadoop.mapreduce.lib.input.NLineInputFormat.LINES_PER_MAP, 1);
  }

  public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException {
    reporter.setStatus(split.toString());
    return new LineRecordReader(job, (FileSplit) split);
  }

  public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
    List<FileSplit> splits = new ArrayList<>();
    for (FileStatus file : listStatus(job)) {
      var ofFile = org.apache.hadoop.mapreduce.lib.input.NLineInputFormat.getSplitsForFile(file, job, linesPerMap);
      for (var split : ofFile) splits.add(new FileSplit(split));
    }
    return splits.toArray(new FileSplit[0]);
  }
}
