package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import shufflelab.hadoop.SequenceSplit;

/** Sequence files and map files. */
public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
  public SequenceFileInputFormat() {
    setMinSplitSize(SequenceSplit.MIN_SIZE);
  }

  protected FileStatus[] listStatus(JobConf job) throws IOException {
    FileStatus[] files = super.listStatus(job);
    for (int i = 0; i < files.length; i++) files[i] = SequenceSplit.dataFile(job, files[i]);
    return files;
  }

  public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
    reporter.setStatus(split.toString());
    return new SequenceFileRecordReader<K, V>(job, (FileSplit) split);
  }
}
