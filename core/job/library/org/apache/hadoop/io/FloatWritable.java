package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A float, in four bytes. */
public class FloatWritable implements WritableComparable<FloatWritable> {
  private float value;

  public FloatWritable() {}

  public FloatWritable(float value) {
    this.value = value;
  }

  public void set(float value) {
    this.value = value;
  }

  public float get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeFloat(value);
  }

  public void readFields(DataInput in) throws IOException {
    value = in.readFloat();
  }

  public int compareTo(FloatWritable o) {
    return Float.compare(value, o.value);
  }

  public boolean equals(Object other) {
    return other instanceof FloatWritable that && value == that.value;
  }

  public int hashCode() {
    return Float.floatToIntBits(value);
  }

  public String toString() {
    return String.valueOf(value);
  }

  /** Compares serialized values. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(FloatWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return Float.compare(readFloat(b1, s1), readFloat(b2, s2));
    }
  }
}
