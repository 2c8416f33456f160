package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.StringJoiner;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** A split made of pieces of several files. */
public class CombineFileSplit extends InputSplit implements Writable {
  private Path[] paths;
  private long[] offsets;
  private long[] lengths;
  private String[] locations;

  public CombineFileSplit() {}

  public CombineFileSplit(Path[] files, long[] start, long[] lengths, String[] locations) {
    this.paths = files;
    this.offsets = start;
    this.lengths = lengths;
    this.locations = locations;
  }

  public CombineFileSplit(Path[] files, long[] lengths) {
    this(files, new long[files.length], lengths, new String[files.length]);
    Arrays.fill(locations, "");
  }

  public CombineFileSplit(CombineFileSplit old) throws IOException {
    this(old.getPaths(), old.getStartOffsets(), old.getLengths(), old.getLocations());
  }

  public long getLength() {
    long total = 0;
    if (lengths == null) return 0;
    for (long length : lengths) total += length;
    return total;
  }

  public long[] getStartOffsets() {
    return offsets;
  }

  public long[] getLengths() {
    return lengths;
  }

  public long getOffset(int i) {
    return offsets[i];
  }

  public long getLength(int i) {
    return lengths[i];
  }

  public int getNumPaths() {
    return paths.length;
  }

  public Path getPath(int i) {
    return paths[i];
  }

  public Path[] getPaths() {
    return paths;
  }

  public String[] getLocations() throws IOException {
    return locations;
  }

  public void write(DataOutput out) throws IOException {
    out.writeLong(getLength());
    writeLongs(out, lengths);
    out.writeInt(paths.length);
    for (Path path : paths) Text.writeString(out, path.toString());
    writeLongs(out, offsets);
  }

  public void readFields(DataInput in) throws IOException {
    in.readLong();
    lengths = readLongs(in);
    paths = new Path[in.readInt()];
    for (int i = 0; i < paths.length; i++) paths[i] = new Path(Text.readString(in));
    offsets = readLongs(in);
  }

  public String toString() {
    StringJoiner pieces = new StringJoiner(",", "Paths:", "").setEmptyValue("");
    for (int i = 0; i < paths.length; i++) pieces.add(paths[i].toUri().getPath() + ":" + offsets[i] + "+" + lengths[i]);
    if (locations == null) return pieces.toString();
    return pieces + " Locations:" + String.join(":", locations) + (locations.length > 0 ? ":; " : "; ");
  }

  private static void writeLongs(DataOutput out, long[] numbers) throws IOException {
    out.writeInt(numbers.length);
    for (long number : numbers) out.writeLong(number);
  }

  private static long[] readLongs(DataInput in) throws IOException {
    long[] numbers = new long[in.readInt()];
    for (int i = 0; i < numbers.length; i++) numbers[i] = in.readLong();
    return numbers;
  }
}
