package shufflelab.hadoop;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapred.InvalidJobConfException;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileAsBinaryOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.job.Compression;

/** Opens sequence files and map files with the compression that a job asks for. */
public final class SequenceOutput {
  public static final String KEY_CLASS = "mapreduce.output.seqbinaryoutputformat.key.class";
  public static final String VALUE_CLASS = "mapreduce.output.seqbinaryoutputformat.value.class";

  private final Configuration conf;
  private final SequenceFile.CompressionType compression;
  private final CompressionCodec codec;

  public SequenceOutput(Configuration conf) {
    this.conf = conf;
    boolean compress = conf.getBoolean(FileOutputFormat.COMPRESS, false);
    compression = compress ? compressionType(conf) : SequenceFile.CompressionType.NONE;
    codec = compress ? codecOf(conf) : null;
  }

  public static SequenceFile.CompressionType compressionType(Configuration conf) {
    return SequenceFile.CompressionType.valueOf(conf.get(FileOutputFormat.COMPRESS_TYPE, "RECORD"));
  }

  public static void setCompressionType(Configuration conf, SequenceFile.CompressionType type) {
    conf.setBoolean(FileOutputFormat.COMPRESS, true);
    conf.set(FileOutputFormat.COMPRESS_TYPE, type.toString());
  }

  /** The entries of a folder in the order of their names. */
  public static Path[] parts(FileSystem fs, Path folder, PathFilter filter) throws IOException {
    Path[] parts = FileUtil.stat2Paths(fs.listStatus(folder, filter));
    Arrays.sort(parts);
    return parts;
  }

  public static MapFile.Reader[] mapReaders(Path[] parts, Configuration conf) throws IOException {
    MapFile.Reader[] readers = new MapFile.Reader[parts.length];
    for (int i = 0; i < parts.length; i++) readers[i] = new MapFile.Reader(parts[i], conf);
    return readers;
  }

  public static void appendBytes(SequenceFile.Writer out, BytesWritable key, BytesWritable value) throws IOException {
    out.appendRaw(key.getBytes(), 0, key.getLength(), new SequenceFileAsBinaryOutputFormat.WritableValueBytes(value));
  }

  public SequenceFile.Writer sequenceFile(Path file, Class<?> keyClass, Class<?> valueClass) throws IOException {
    return SequenceFile.createWriter(file.getFileSystem(conf), conf, file, keyClass, valueClass, compression, codec);
  }

  public MapFile.Writer mapFile(Path folder, Class<?> keyClass, Class<?> valueClass) throws IOException {
    return new MapFile.Writer(conf, folder, MapFile.Writer.keyClass(keyClass.asSubclass(WritableComparable.class)),
        MapFile.Writer.valueClass(valueClass.asSubclass(Writable.class)),
        MapFile.Writer.compression(compression, codec));
  }

  public void checkTakesBytes() throws IOException {
    if (compression != SequenceFile.CompressionType.RECORD) return;
    throw new InvalidJobConfException("SequenceFileAsBinaryOutputFormat doesn't support Record Compression");
  }

  private static CompressionCodec codecOf(Configuration conf) {
    var codecClass = Compression.codecClass(conf, FileOutputFormat.COMPRESS_CODEC, DefaultCodec.class);
    return ReflectionUtils.newInstance(codecClass, conf);
  }
}
