package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.util.Progressable;
import shufflelab.hadoop.SequenceOutput;

/** Writes map files, in which a key can be looked up. */
public class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {
  public RecordWriter<WritableComparable, Writable> getRecordWriter(
      FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
    MapFile.Writer out = new SequenceOutput(job).mapFile(
        getTaskOutputPath(job, name), job.getOutputKeyClass(), job.getOutputValueClass());
    return new RecordWriter<WritableComparable, Writable>() {
      public void write(WritableComparable key, Writable value) throws IOException {
        out.append(key, value);
      }

      public void close(Reporter reporter) throws IOException {
        out.close();
      }
    };
  }

  public static MapFile.Reader[] getReaders(FileSystem ignored, Path dir, Configuration conf) throws IOException {
    return org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.getReaders(dir, conf);
  }

  public static <K extends WritableComparable, V extends Writable> Writable getEntry(
      MapFile.Reader[] readers, Partitioner<K, V> partitioner, K key, V value) throws IOException {
    return readers[readers.length <= 1 ? 0 : partitioner.getPartition(key, value, readers.length)].get(key, value);
  }
}
