package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.StringJoiner;
import org.apache.hadoop.util.StringUtils;

/** Bytes, in an array that is reused and may be longer than the value. */
public class BytesWritable extends BinaryComparable implements WritableComparable<BinaryComparable> {
  private byte[] bytes;
  private int size;

  public BytesWritable() {
    this(new byte[0], 0);
  }

  public BytesWritable(byte[] bytes) {
    this(bytes, bytes.length);
  }

  public BytesWritable(byte[] bytes, int length) {
    this.bytes = bytes;
    size = length;
  }

  public byte[] copyBytes() {
    return Arrays.copyOf(bytes, size);
  }

  /** The live array: only its first getLength() bytes are the value. */
  public byte[] getBytes() {
    return bytes;
  }

  @Deprecated
  public byte[] get() {
    return getBytes();
  }

  public int getLength() {
    return size;
  }

  @Deprecated
  public int getSize() {
    return getLength();
  }

  public void setSize(int size) {
    if (size > getCapacity()) setCapacity((int) Math.min(Integer.MAX_VALUE - 8, 3L * size / 2));
    this.size = size;
  }

  public int getCapacity() {
    return bytes.length;
  }

  public void setCapacity(int capacity) {
    if (capacity == getCapacity()) return;
    size = Math.min(size, capacity);
    bytes = Arrays.copyOf(bytes, capacity);
  }

  public void set(BytesWritable other) {
    set(other.bytes, 0, other.size);
  }

  public void set(byte[] source, int offset, int length) {
    setSize(length);
    System.arraycopy(source, offset, bytes, 0, length);
  }

  public void readFields(DataInput in) throws IOException {
    setSize(in.readInt());
    in.readFully(bytes, 0, size);
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(size);
    out.write(bytes, 0, size);
  }

  public int hashCode() {
    return super.hashCode();
  }

  public boolean equals(Object other) {
    return other instanceof BytesWritable && super.equals(other);
  }

  public String toString() {
    StringJoiner pairs = new StringJoiner(" ");
    for (int i = 0; i < size; i++) pairs.add(StringUtils.byteToHexString(bytes[i]));
    return pairs.toString();
  }

  /** Compares serialized values. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(BytesWritable.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return compareBytes(b1, s1 + Integer.BYTES, l1 - Integer.BYTES, b2, s2 + Integer.BYTES, l2 - Integer.BYTES);
    }
  }
}
