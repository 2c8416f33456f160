package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A short, in two bytes. */
public class ShortWritable implements WritableComparable<ShortWritable> {
  private short value;

  public ShortWritable() {}

  public ShortWritable(short value) {
    this.value = value;
  }

  public void set(short value) {
    this.value = value;
  }

  public short get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeShort(value);
  }

  public void readFields(DataInput in) throws IOException {
    value = in.readShort();
  }

  public int compareTo(ShortWritable o) {
    return value < o.value ? -1 : value == o.value ? 0 : 1;
  }

  public boolean equals(Object other) {
    return other instanceof ShortWritable that && value == that.value;
  }

  public int hashCode() {
    return value;
  }

  public String toString() {
    return String.valueOf(value);
  }

  /** Compares serialized values. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(ShortWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return Integer.compare((short) readUnsignedShort(b1, s1), (short) readUnsignedShort(b2, s2));
    }
  }
}
