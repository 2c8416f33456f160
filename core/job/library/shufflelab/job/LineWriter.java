package shufflelab.job;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import shufflelab.hadoop.Places;

/** Writes records as lines, for the TextOutputFormats of both APIs. */
public final class LineWriter {
  public static final String SEPARATOR = "mapreduce.output.textoutputformat.separator";
  /** Hadoop's local files hold back this much, so gathering as much first cannot show, even if one is left open. */
  private static final int BLOCK = 4608;

  private final DataOutputBuffer pending = new DataOutputBuffer();
  private final DataOutputStream out;
  private final Text separator;
  private String file;
  private int room; // How much may be gathered; 0 if others can write to the stream too.

  public LineWriter(DataOutputStream out, String separator) {
    this.out = out;
    this.separator = new Text(separator);
  }

  /** The extension of the job's text files. */
  public static String extension(Configuration conf) {
    return conf.getBoolean(OutputFiles.COMPRESS, false) ? Compression.outputExtension(conf) : "";
  }

  public static LineWriter create(Configuration conf, Path file, boolean overwrite) throws IOException {
    DataOutputStream out = file.getFileSystem(conf).create(file, overwrite);
    if (conf.getBoolean(OutputFiles.COMPRESS, false)) out = Compression.compress(conf, out);
    LineWriter writer = new LineWriter(out, conf.get(SEPARATOR, "\t"));
    writer.file = Places.of(file);
    writer.room = BLOCK;
    return writer;
  }

  public DataOutputStream stream() {
    return out;
  }

  public void write(Object key, Object value) throws IOException {
    if (gather(key, value) >= room) flush();
  }

  public void close() throws IOException {
    flush();
    out.close();
  }

  private void flush() throws IOException {
    int length = pending.getLength();
    if (length == 0) return;
    if (room > 0) room = BLOCK - Math.floorMod(length - room, BLOCK);
    pending.reset();
    out.write(pending.getData(), 0, length);
  }

  /** Adds the record's line to what is pending, and returns the length of that. */
  private native int gather(Object key, Object value);
}
