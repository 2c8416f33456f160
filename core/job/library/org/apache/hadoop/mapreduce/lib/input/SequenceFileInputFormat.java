package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SequenceSplit;

/** Sequence files and map files. */
public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
  public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
    return new SequenceFileRecordReader<K, V>();
  }

  protected long getFormatMinSplitSize() {
    return SequenceSplit.MIN_SIZE;
  }

  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus input : super.listStatus(job)) files.add(SequenceSplit.dataFile(job.getConfiguration(), input));
    return files;
  }
}
