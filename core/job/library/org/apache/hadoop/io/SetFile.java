package org.apache.hadoop.io;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** A map file of keys alone. */
public class SetFile extends MapFile {
  protected SetFile() {}

  public static class Writer extends MapFile.Writer {
    public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> keyClass,
        SequenceFile.CompressionType type) throws IOException {
      super(conf, fs, folder, keyClass, NullWritable.class, type);
    }

    public void append(WritableComparable key) throws IOException {
      append(key, NullWritable.get());
    }
  }

  public static class Reader extends MapFile.Reader {
    public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
      super(fs, folder, conf);
    }

    public boolean next(WritableComparable key) throws IOException {
      return next(key, NullWritable.get());
    }
  }
}
