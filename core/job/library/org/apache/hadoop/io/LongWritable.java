package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A long, in eight bytes. */
public class LongWritable implements WritableComparable<LongWritable> {
  private long value;

  public LongWritable() {}

  public LongWritable(long value) {
    this.value = value;
  }

  public void set(long value) {
    this.value = value;
  }

  public long get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeLong(value);
  }

  public void readFields(DataInput in) throws IOException {
    value = in.readLong();
  }

  public int compareTo(LongWritable o) {
    return value < o.value ? -1 : value == o.value ? 0 : 1;
  }

  public boolean equals(Object other) {
    return other instanceof LongWritable that && value == that.value;
  }

  public int hashCode() {
    return (int) value;
  }

  public String toString() {
    return String.valueOf(value);
  }

  /** Compares serialized values. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(LongWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return Long.compare(readLong(b1, s1), readLong(b2, s2));
    }
  }

  /** Puts the largest value first. */
  public static class DecreasingComparator extends Comparator {
    public int compare(WritableComparable a, WritableComparable b) {
      return super.compare(b, a);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return super.compare(b2, s2, l2, b1, s1, l1);
    }
  }
}
