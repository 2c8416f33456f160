package org.apache.hadoop.io;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** A map file whose keys count from 0. */
public class ArrayFile extends MapFile {
  protected ArrayFile() {}

  public static class Writer extends MapFile.Writer {
    private long count;

    public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends Writable> valueClass)
        throws IOException {
      super(conf, fs, folder, LongWritable.class, valueClass);
    }

    public void append(Writable value) throws IOException {
      append(new LongWritable(count++), value);
    }
  }

  public static class Reader extends MapFile.Reader {
    private final LongWritable key = new LongWritable();

    public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
      super(fs, folder, conf);
    }

    public void seek(long index) throws IOException {
      key.set(index);
      seek(key);
    }

    public Writable next(Writable value) throws IOException {
      return next(key, value) ? value : null;
    }

    public long key() throws IOException {
      return key.get();
    }

    public Writable get(long index, Writable value) throws IOException {
      key.set(index);
      return get(key, value);
    }
  }
}
