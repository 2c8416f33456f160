package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.LineReader;

/** Gives each map task a fixed number of lines. */
public class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
  public static final String LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap";

  public static void setNumLinesPerSplit(Job job, int numLines) {
    job.getConfiguration().setInt(LINES_PER_MAP, numLines);
  }

  public static int getNumLinesPerSplit(JobContext job) {
    return job.getConfiguration().getInt(LINES_PER_MAP, 1);
  }

  public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException {
    context.setStatus(split.toString());
    return new LineRecordReader();
  }

  public List<InputSplit> getSplits(JobContext job) throws IOException {
    List<InputSplit> splits = new ArrayList<>();
    for (FileStatus file : listStatus(job)) {
      splits.addAll(getSplitsForFile(file, job.getConfiguration(), getNumLinesPerSplit(job)));
    }
    return splits;
  }

  public static List<FileSplit> getSplitsForFile(FileStatus status, Configuration conf, int numLinesPerSplit)
      throws IOException {
    Path path = status.getPath();
    if (status.isDirectory()) throw new IOException("Not a file: " + path);
    List<FileSplit> splits = new ArrayList<>();
    try (LineReader lines = new LineReader(path.getFileSystem(conf).open(path), conf)) {
      Text line = new Text();
      long start = 0;
      long end = 0;
      long count = 0;
      for (int size; (size = lines.readLine(line)) > 0;) {
        end += size;
        if (++count != numLinesPerSplit) continue;
        splits.add(createFileSplit(path, start, end - start));
        start = end;
        count = 0;
      }
      if (end > start) splits.add(createFileSplit(path, start, end - start));
    }
    return splits;
  }

  /** Both ends move back a byte, since a line that starts on a boundary belongs to the earlier split. */
  protected static FileSplit createFileSplit(Path fileName, long begin, long length) {
    long start = Math.max(0, begin - 1);
    return new FileSplit(fileName, start, begin + length - 1 - start, new String[0]);
  }
}
