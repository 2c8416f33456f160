package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.Progressable;

/** Says where and how a job's output is written. */
public interface OutputFormat<K, V> {
  RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
      throws IOException;

  void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException;
}
