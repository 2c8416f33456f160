package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.util.Progressable;

/** Writes each record to a text file whose name a subclass derives from it. */
public class MultipleTextOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
  protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
      throws IOException {
    return new TextOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
  }
}
