package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A boolean, in one byte. */
public class BooleanWritable implements WritableComparable<BooleanWritable> {
  private boolean value;

  public BooleanWritable() {}

  public BooleanWritable(boolean value) {
    this.value = value;
  }

  public void set(boolean value) {
    this.value = value;
  }

  public boolean get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeBoolean(value);
  }

  public void readFields(DataInput in) throws IOException {
    value = in.readBoolean();
  }

  public int compareTo(BooleanWritable o) {
    return value == o.value ? 0 : value ? 1 : -1;
  }

  public boolean equals(Object other) {
    return other instanceof BooleanWritable that && value == that.value;
  }

  public int hashCode() {
    return value ? 0 : 1;
  }

  public String toString() {
    return String.valueOf(value);
  }

  /** Compares serialized values. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(BooleanWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return compareBytes(b1, s1, l1, b2, s2, l2);
    }
  }
}
