package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.util.Progressable;
import shufflelab.hadoop.SequenceOutput;

/** Writes sequence files. */
public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
  public static SequenceFile.CompressionType getOutputCompressionType(JobConf conf) {
    return SequenceOutput.compressionType(conf);
  }

  public static void setOutputCompressionType(JobConf conf, SequenceFile.CompressionType style) {
    SequenceOutput.setCompressionType(conf, style);
  }

  public static SequenceFile.Reader[] getReaders(Configuration conf, Path dir) throws IOException {
    Path[] parts = SequenceOutput.parts(dir.getFileSystem(conf), dir, path -> true);
    SequenceFile.Reader[] readers = new SequenceFile.Reader[parts.length];
    for (int i = 0; i < parts.length; i++) {
      readers[i] = new SequenceFile.Reader(conf, SequenceFile.Reader.file(parts[i]));
    }
    return readers;
  }

  public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
      throws IOException {
    SequenceFile.Writer out = new SequenceOutput(job).sequenceFile(
        getTaskOutputPath(job, name), job.getOutputKeyClass(), job.getOutputValueClass());
    return new RecordWriter<K, V>() {
      public void write(K key, V value) throws IOException {
        out.append(key, value);
      }

      public void close(Reporter reporter) throws IOException {
        out.close();
      }
    };
  }
}
