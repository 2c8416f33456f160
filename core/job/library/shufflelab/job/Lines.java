package shufflelab.job;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import shufflelab.hadoop.Places;
import shufflelab.hadoop.SplitProgress;

/** The lines that a split owns, for the LineRecordReaders of both APIs. */
public final class Lines {
  public static final String MAX_LENGTH = "mapreduce.input.linerecordreader.line.maxlength";

  private final InputStream in;
  private final long start;
  private final long end;
  private final int scanner;
  private boolean closed;

  /** In the new API, a line that follows overlong ones has the first of their offsets as its key. */
  public Lines(Configuration conf, Path file, long start, long length, byte[] delimiter, boolean newApi)
      throws IOException {
    FSDataInputStream raw = file.getFileSystem(conf).open(file);
    boolean compressed = Compression.isCompressed(conf, file);
    if (compressed && start != 0) throw new IOException("Cannot seek in the compressed file " + file);
    if (start != 0) raw.seek(start);
    in = compressed ? Compression.decompress(conf, file, raw) : raw;
    this.start = start;
    end = compressed ? Long.MAX_VALUE : start + length;
    int maxLength = conf.getInt(MAX_LENGTH, Integer.MAX_VALUE);
    scanner = open(in, Places.of(file), compressed, start, end, delimiter, maxLength, newApi);
  }

  /** `in` stands at `start`. */
  public Lines(InputStream in, long start, long end, byte[] delimiter, int maxLength) {
    this.in = in;
    this.start = start;
    this.end = end;
    scanner = open(in, null, false, start, end, delimiter, maxLength, false);
  }

  /** The job's record delimiter, or null for line ends. */
  public static byte[] delimiter(Configuration conf) {
    String delimiter = conf.get("textinputformat.record.delimiter");
    return delimiter == null ? null : new Text(delimiter).copyBytes();
  }

  public native boolean next(LongWritable key, Text value) throws IOException;

  public native long position() throws IOException;

  public float progress() throws IOException {
    return SplitProgress.of(start, position(), end);
  }

  public void close() throws IOException {
    if (closed) return;
    closed = true;
    release();
    in.close();
  }

  private static native int open(InputStream in, String file, boolean compressed, long start, long end,
      byte[] delimiter, int maxLength, boolean newApi);

  private native void release();
}
