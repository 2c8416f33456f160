package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.WritableComparable;

/** The bytes that a filter holds. */
public class Key implements WritableComparable<Key> {
  private byte[] bytes;
  private double weight;

  public Key() {}

  public Key(byte[] bytes) {
    this(bytes, 1);
  }

  public Key(byte[] bytes, double weight) {
    set(bytes, weight);
  }

  public void set(byte[] bytes, double weight) {
    if (bytes == null) throw new IllegalArgumentException("value can not be null");
    this.bytes = bytes;
    this.weight = weight;
  }

  public byte[] getBytes() {
    return bytes;
  }

  public double getWeight() {
    return weight;
  }

  public void incrementWeight(double amount) {
    weight += amount;
  }

  public void incrementWeight() {
    weight++;
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
    out.writeDouble(weight);
  }

  public void readFields(DataInput in) throws IOException {
    bytes = new byte[in.readInt()];
    in.readFully(bytes);
    weight = in.readDouble();
  }

  public int compareTo(Key other) {
    int order =
        bytes.length != other.bytes.length ? bytes.length - other.bytes.length : Arrays.compare(bytes, other.bytes);
    return order != 0 ? order : (int) (weight - other.weight);
  }

  public boolean equals(Object other) {
    return other instanceof Key that && compareTo(that) == 0;
  }

  public int hashCode() {
    int hash = Double.hashCode(weight);
    for (byte b : bytes) hash ^= b;
    return hash;
  }
}
