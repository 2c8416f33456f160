package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The value that holds nothing. */
public class NullWritable implements WritableComparable<NullWritable> {
  private static final NullWritable INSTANCE = new NullWritable();

  private NullWritable() {}

  public static NullWritable get() {
    return INSTANCE;
  }

  public void readFields(DataInput in) throws IOException {}

  public void write(DataOutput out) throws IOException {}

  public int compareTo(NullWritable other) {
    return 0;
  }

  public boolean equals(Object other) {
    return other instanceof NullWritable;
  }

  public int hashCode() {
    return 0;
  }

  public String toString() {
    return "(null)";
  }

  /** Finds all values equal. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(NullWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return 0;
    }
  }
}
