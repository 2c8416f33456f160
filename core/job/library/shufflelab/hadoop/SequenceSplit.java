package shufflelab.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Closeable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;

/** The records of a sequence file from the first sync marker in a split to the first one after it. */
public final class SequenceSplit implements Closeable {
  /** Hadoop cuts no sequence file finer than the distance between its markers. */
  public static final long MIN_SIZE = 100 * 1024;

  public final SequenceFile.Reader in;
  private final long start;
  private final long end;
  private boolean finished;
  private DataOutputBuffer raw;
  private SequenceFile.ValueBytes rawValue;

  public SequenceSplit(Configuration conf, Path file, long offset, long length) throws IOException {
    in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file));
    if (offset > in.getPosition()) in.sync(offset);
    start = in.getPosition();
    end = offset + length;
    finished = start >= end;
  }

  /** A folder among the input is a map file, whose records are in its data file. */
  public static FileStatus dataFile(Configuration conf, FileStatus input) throws IOException {
    if (!input.isDirectory()) return input;
    return input.getPath().getFileSystem(conf).getFileStatus(new Path(input.getPath(), MapFile.DATA_FILE_NAME));
  }

  /** Reads into the key, or into a new one if that is null. Returns null after the last record. */
  public Object nextKey(Object key) throws IOException {
    if (finished) return null;
    long position = in.getPosition();
    Object read = in.next(key);
    return owns(position, read != null) ? read : null;
  }

  public boolean nextBytes(BytesWritable key, BytesWritable value) throws IOException {
    if (finished) return false;
    if (raw == null) {
      raw = new DataOutputBuffer();
      rawValue = in.createValueBytes();
    }
    long position = in.getPosition();
    raw.reset();
    if (!owns(position, in.nextRawKey(raw) != -1)) return false;
    key.set(raw.getData(), 0, raw.getLength());
    raw.reset();
    in.nextRawValue(rawValue);
    rawValue.writeUncompressedBytes(raw);
    value.set(raw.getData(), 0, raw.getLength());
    return true;
  }

  public float progress() throws IOException {
    return SplitProgress.of(start, in.getPosition(), end);
  }

  public void close() throws IOException {
    in.close();
  }

  private boolean owns(long position, boolean found) {
    finished = !found || position >= end && in.syncSeen();
    return !finished;
  }
}
