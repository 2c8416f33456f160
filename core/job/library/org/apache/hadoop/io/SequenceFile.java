package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.FileOption.Kind;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.Progressable;

/** Files of binary keys and values. */
public class SequenceFile {
  public static final int SYNC_INTERVAL = 100 * 1024;
  private static final String COMPRESSION_TYPE = "io.seqfile.compression.type";

  public enum CompressionType { NONE, RECORD, BLOCK }

  public interface ValueBytes {
    void writeUncompressedBytes(DataOutputStream out) throws IOException;

    int getSize();
  }

  private SequenceFile() {}

  public static CompressionType getDefaultCompressionType(Configuration conf) {
    return CompressionType.valueOf(conf.get(COMPRESSION_TYPE, "RECORD"));
  }

  public static void setDefaultCompressionType(Configuration conf, CompressionType type) {
    conf.set(COMPRESSION_TYPE, type.toString());
  }

  public static Writer createWriter(Configuration conf, Writer.Option... options) throws IOException {
    return new Writer(conf, options);
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass)
      throws IOException {
    return createWriter(fs, conf, file, keyClass, valueClass, getDefaultCompressionType(conf));
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass,
      CompressionType type) throws IOException {
    return createWriter(fs, conf, file, keyClass, valueClass, type, null, null);
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass,
      CompressionType type, Progressable progress) throws IOException {
    return createWriter(fs, conf, file, keyClass, valueClass, type, null, progress);
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass,
      CompressionType type, CompressionCodec codec) throws IOException {
    return createWriter(fs, conf, file, keyClass, valueClass, type, codec, null);
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass,
      CompressionType type, CompressionCodec codec, Progressable progress) throws IOException {
    return createWriter(fs, conf, file, keyClass, valueClass, type, codec, progress, new Metadata());
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass,
      CompressionType type, CompressionCodec codec, Progressable progress, Metadata metadata) throws IOException {
    return new Writer(conf, Writer.file(fs.makeQualified(file)), keyClass, valueClass, type, codec, metadata);
  }

  @Deprecated
  public static Writer createWriter(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass,
      int bufferSize, short replication, long blockSize, CompressionType type, CompressionCodec codec,
      Progressable progress, Metadata metadata) throws IOException {
    return createWriter(fs, conf, file, keyClass, valueClass, type, codec, progress, metadata);
  }
  @Deprecated
  public static Writer createWriter(Configuration conf, FSDataOutputStream out, Class keyClass, Class valueClass,
      CompressionType type, CompressionCodec codec) throws IOException {
    return createWriter(conf, out, keyClass, valueClass, type, codec, new Metadata());
  }
  @Deprecated
  public static Writer createWriter(Configuration conf, FSDataOutputStream out, Class keyClass, Class valueClass,
      CompressionType type, CompressionCodec codec, Metadata metadata) throws IOException {
    return new Writer(conf, Writer.stream(out), keyClass, valueClass, type, codec, metadata);
  }
  public static class Writer extends SequenceWriter {
    public interface Option {}

    @Deprecated
    public Writer(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass) throws IOException {
      this(fs, conf, file, keyClass, valueClass, null, new Metadata());
    }

    @Deprecated
    public Writer(FileSystem fs, Configuration conf, Path file, Class keyClass, Class valueClass, Progressable progress,
        Metadata metadata) throws IOException {
      this(conf, file(fs.makeQualified(file)), keyClass, valueClass, CompressionType.NONE, null, metadata);
    }

    private Writer(Configuration conf, Option target, Class keyClass, Class valueClass, CompressionType type,
        CompressionCodec codec, Metadata metadata) throws IOException {
      this(conf, target, keyClass(keyClass), valueClass(valueClass), compression(type, codec), metadata(metadata));
    }

    private Writer(Configuration conf, Option... options) throws IOException {
      super(conf, options);
    }

    public static Option file(Path file) {
      return new FileOption(Kind.FILE, file);
    }

    public static Option stream(FSDataOutputStream out) {
      return new FileOption(Kind.STREAM, out);
    }

    public static Option keyClass(Class<?> type) {
      return new FileOption(Kind.KEY_CLASS, type);
    }

    public static Option valueClass(Class<?> type) {
      return new FileOption(Kind.VALUE_CLASS, type);
    }

    public static Option metadata(Metadata metadata) {
      return new FileOption(Kind.METADATA, metadata);
    }

    public static Option appendIfExists(boolean append) {
      return new FileOption(Kind.APPEND, append);
    }

    public static Option syncInterval(int bytes) {
      return new FileOption(Kind.SYNC_INTERVAL, bytes < 0 ? SYNC_INTERVAL : bytes);
    }

    public static Option compression(CompressionType type) {
      return compression(type, null);
    }

    public static Option compression(CompressionType type, CompressionCodec codec) {
      return new FileOption(Kind.COMPRESSION, new FileOption.Compression(type, codec));
    }

    public static Option bufferSize(int size) {
      return new FileOption(Kind.IGNORED, size);
    }

    public static Option replication(short copies) {
      return new FileOption(Kind.IGNORED, copies);
    }

    public static Option blockSize(long size) {
      return new FileOption(Kind.IGNORED, size);
    }

    public static Option progressable(Progressable progress) {
      return new FileOption(Kind.IGNORED, progress);
    }
  }
  public static class Reader extends SequenceReader {
    public interface Option {}

    public Reader(Configuration conf, Option... options) throws IOException {
      super(conf, options);
    }

    @Deprecated
    public Reader(FileSystem fs, Path file, Configuration conf) throws IOException {
      this(conf, file(fs.makeQualified(file)));
    }

    @Deprecated
    public Reader(FSDataInputStream in, int bufferSize, long start, long length, Configuration conf)
        throws IOException {
      this(conf, stream(in), start(start), length(length));
    }

    public static Option file(Path file) {
      return new FileOption(Kind.FILE, file);
    }

    public static Option stream(FSDataInputStream in) {
      return new FileOption(Kind.STREAM, in);
    }

    public static Option start(long position) {
      return new FileOption(Kind.START, position);
    }

    public static Option length(long bytes) {
      return new FileOption(Kind.LENGTH, bytes);
    }

    public static Option bufferSize(int size) {
      return new FileOption(Kind.IGNORED, size);
    }
  }
  /** Names and values that a file's header carries. */
  public static class Metadata implements Writable {
    private final TreeMap<Text, Text> entries;

    public Metadata() {
      this(null);
    }

    public Metadata(TreeMap<Text, Text> entries) {
      this.entries = entries == null ? new TreeMap<>() : entries;
    }

    public Text get(Text name) {
      return entries.get(name);
    }

    public void set(Text name, Text value) {
      entries.put(name, value);
    }

    public TreeMap<Text, Text> getMetadata() {
      return new TreeMap<>(entries);
    }

    public void write(DataOutput out) throws IOException {
      out.writeInt(entries.size());
      for (Map.Entry<Text, Text> entry : entries.entrySet()) {
        entry.getKey().write(out);
        entry.getValue().write(out);
      }
    }

    public void readFields(DataInput in) throws IOException {
      int size = in.readInt();
      if (size < 0) throw new IOException("Invalid size: " + size + " for file metadata object");
      entries.clear();
      for (int i = 0; i < size; i++) entries.put(new Text(Text.readString(in)), new Text(Text.readString(in)));
    }

    public boolean equals(Object other) {
      return other instanceof Metadata that && entries.equals(that.entries);
    }

    public int hashCode() {
      return entries.hashCode();
    }

    public String toString() {
      StringBuilder text = new StringBuilder("size: " + entries.size() + "\n");
      entries.forEach((name, value) -> text.append("\t" + name + "\t" + value + "\n"));
      return text.toString();
    }
  }
}
