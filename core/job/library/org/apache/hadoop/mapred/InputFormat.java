package org.apache.hadoop.mapred;

import java.io.IOException;

/** Cuts a job's input into splits, and reads each as records. */
public interface InputFormat<K, V> {
  InputSplit[] getSplits(JobConf job, int numSplits) throws IOException;

  RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException;
}
