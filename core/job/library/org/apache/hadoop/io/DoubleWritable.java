package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A double, in eight bytes. */
public class DoubleWritable implements WritableComparable<DoubleWritable> {
  private double value;

  public DoubleWritable() {}

  public DoubleWritable(double value) {
    this.value = value;
  }

  public void set(double value) {
    this.value = value;
  }

  public double get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeDouble(value);
  }

  public void readFields(DataInput in) throws IOException {
    value = in.readDouble();
  }

  public int compareTo(DoubleWritable o) {
    return Double.compare(value, o.value);
  }

  public boolean equals(Object other) {
    return other instanceof DoubleWritable that && value == that.value;
  }

  public int hashCode() {
    return (int) Double.doubleToLongBits(value);
  }

  public String toString() {
    return String.valueOf(value);
  }

  /** Compares serialized values. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(DoubleWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return Double.compare(readDouble(b1, s1), readDouble(b2, s2));
    }
  }
}
