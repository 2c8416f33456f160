package shufflelab.job;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import shufflelab.hadoop.Classes;
import shufflelab.hadoop.Places;

/** A split on its way to a map task. The engine reads the fields. */
final class PlannedSplit {
  private final byte[] bytes;
  private final String description;
  private final long length;
  private String file;
  private long start;

  PlannedSplit(Object split) throws IOException, InterruptedException {
    if (!(split instanceof Writable writable)) {
      throw new IOException("The split class " + split.getClass().getName() + " does not implement Writable");
    }
    DataOutputBuffer out = new DataOutputBuffer();
    Classes.writeName(out, split.getClass());
    writable.write(out);
    bytes = Arrays.copyOf(out.getData(), out.getLength());
    description = split.toString();
    length = split instanceof InputSplit newSplit ? newSplit.getLength()
        : ((org.apache.hadoop.mapred.InputSplit) split).getLength();
    if (split instanceof FileSplit range) {
      locate(range.getPath(), range.getStart());
    } else if (split instanceof org.apache.hadoop.mapred.FileSplit range) {
      locate(range.getPath(), range.getStart());
    }
  }

  static Object read(byte[] bytes, Configuration conf) throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    Writable split = (Writable) Classes.readInstance(in, conf);
    split.readFields(in);
    return split;
  }

  private void locate(Path path, long offset) {
    if (path != null) file = Places.of(path);
    start = offset;
  }
}
