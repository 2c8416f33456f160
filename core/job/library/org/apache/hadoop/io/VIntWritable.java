package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** An int, in one to five bytes. */
public class VIntWritable implements WritableComparable<VIntWritable> {
  private int value;

  public VIntWritable() {}

  public VIntWritable(int value) {
    this.value = value;
  }

  public void set(int value) {
    this.value = value;
  }

  public int get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, value);
  }

  public void readFields(DataInput in) throws IOException {
    value = WritableUtils.readVInt(in);
  }

  public int compareTo(VIntWritable o) {
    return value < o.value ? -1 : value == o.value ? 0 : 1;
  }

  public boolean equals(Object other) {
    return other instanceof VIntWritable that && value == that.value;
  }

  public int hashCode() {
    return value;
  }

  public String toString() {
    return String.valueOf(value);
  }
}
