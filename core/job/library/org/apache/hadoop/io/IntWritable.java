package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** An int, in four bytes. */
public class IntWritable implements WritableComparable<IntWritable> {
  private int value;

  public IntWritable() {}

  public IntWritable(int value) {
    this.value = value;
  }

  public void set(int value) {
    this.value = value;
  }

  public int get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(value);
  }

  public void readFields(DataInput in) throws IOException {
    value = in.readInt();
  }

  public int compareTo(IntWritable o) {
    return value < o.value ? -1 : value == o.value ? 0 : 1;
  }

  public boolean equals(Object other) {
    return other instanceof IntWritable that && value == that.value;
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
      super(IntWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return Integer.compare(readInt(b1, s1), readInt(b2, s2));
    }
  }
}
