package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A long, in one to nine bytes. */
public class VLongWritable implements WritableComparable<VLongWritable> {
  private long value;

  public VLongWritable() {}

  public VLongWritable(long value) {
    this.value = value;
  }

  public void set(long value) {
    this.value = value;
  }

  public long get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVLong(out, value);
  }

  public void readFields(DataInput in) throws IOException {
    value = WritableUtils.readVLong(in);
  }

  public int compareTo(VLongWritable o) {
    return value < o.value ? -1 : value == o.value ? 0 : 1;
  }

  public boolean equals(Object other) {
    return other instanceof VLongWritable that && value == that.value;
  }

  public int hashCode() {
    return (int) value;
  }

  public String toString() {
    return String.valueOf(value);
  }
}
