package shufflelab.hadoop.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import shufflelab.hadoop.Classes;

/** The splits, of either API, that one map task joins. */
public final class SplitSet {
  private Object[] splits;
  private int count;
  private long length;

  public SplitSet(int capacity) {
    splits = new Object[capacity];
  }

  public void add(Object split, long splitLength) throws IOException {
    if (count == splits.length) throw new IOException(count == 0 ? "Uninitialized InputSplit" : "Too many splits");
    splits[count++] = split;
    length += splitLength;
  }

  public Object get(int index) {
    return splits[index];
  }

  public int size() {
    return splits.length;
  }

  /** Of the splits that were added, so 0 in a task, as in Hadoop. */
  public long length() {
    return length;
  }

  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, splits.length);
    for (Object split : splits) Classes.writeName(out, split.getClass());
    for (Object split : splits) ((Writable) split).write(out);
  }

  public void read(DataInput in) throws IOException {
    splits = new Object[WritableUtils.readVInt(in)];
    for (int i = 0; i < splits.length; i++) splits[i] = Classes.readInstance(in, null);
    for (Object split : splits) ((Writable) split).readFields(in);
  }
}
