package org.apache.hadoop.mapreduce.lib.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import shufflelab.hadoop.Classes;

/**
 * The values of one key in a join, with a place for each source. A source that lacks the key leaves its place unset.
 */
public class TupleWritable implements Writable, Iterable<Writable> {
  protected BitSet written = new BitSet();
  private Writable[] values;

  public TupleWritable() {}

  public TupleWritable(Writable[] values) {
    this.values = values;
  }

  /** A tuple whose owner sets and clears its places. */
  protected TupleWritable(Writable[] values, BitSet written) {
    this.values = values;
    this.written = written;
  }

  public boolean has(int i) {
    return written.get(i);
  }

  public Writable get(int i) {
    return values[i];
  }

  public int size() {
    return values.length;
  }

  public boolean equals(Object other) {
    if (!(other instanceof TupleWritable tuple) || !written.equals(tuple.written)) return false;
    for (int i = 0; i < values.length; i++) {
      if (has(i) && !values[i].equals(tuple.get(i))) return false;
    }
    return true;
  }

  public int hashCode() {
    return written.hashCode();
  }

  public Iterator<Writable> iterator() {
    return new Iterator<Writable>() {
      private int place = written.nextSetBit(0);

      public boolean hasNext() {
        return place >= 0;
      }

      public Writable next() {
        if (place < 0) throw new NoSuchElementException();
        Writable value = values[place];
        place = written.nextSetBit(place + 1);
        return value;
      }
    };
  }

  public String toString() {
    StringJoiner text = new StringJoiner(",", "[", "]");
    for (int i = 0; i < values.length; i++) text.add(has(i) ? values[i].toString() : "");
    return text.toString();
  }

  /** The first 64 places are flagged in a vlong, the others in bytes. */
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, values.length);
    WritableUtils.writeVLong(out, flags(0, Long.SIZE));
    for (int first = Long.SIZE; first < values.length; first += Byte.SIZE) out.writeByte((int) flags(first, Byte.SIZE));
    for (Writable value : values) Classes.writeName(out, value.getClass());
    for (Writable value : this) value.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    values = new Writable[WritableUtils.readVInt(in)];
    written.clear();
    setFlags(0, WritableUtils.readVLong(in));
    for (int first = Long.SIZE; first < values.length; first += Byte.SIZE) setFlags(first, in.readUnsignedByte());
    for (int i = 0; i < values.length; i++) values[i] = (Writable) Classes.readInstance(in, null);
    for (Writable value : this) value.readFields(in);
  }

  private long flags(int first, int count) {
    long flags = 0;
    for (int bit = 0; bit < count && first + bit < values.length; bit++) {
      if (has(first + bit)) flags |= 1L << bit;
    }
    return flags;
  }

  private void setFlags(int first, long flags) {
    for (int place = first; flags != 0; place++, flags >>>= 1) written.set(place, (flags & 1) != 0);
  }
}
