package org.apache.hadoop.io;

/** A value that is ordered and hashed by its bytes. */
public abstract class BinaryComparable implements Comparable<BinaryComparable> {
  public abstract int getLength();

  public abstract byte[] getBytes();

  public int compareTo(BinaryComparable other) {
    return this == other ? 0 : compareTo(other.getBytes(), 0, other.getLength());
  }

  public int compareTo(byte[] other, int offset, int length) {
    return WritableComparator.compareBytes(getBytes(), 0, getLength(), other, offset, length);
  }

  public boolean equals(Object other) {
    return other instanceof BinaryComparable that && getLength() == that.getLength() && compareTo(that) == 0;
  }

  public int hashCode() {
    return WritableComparator.hashBytes(getBytes(), 0, getLength());
  }
}
