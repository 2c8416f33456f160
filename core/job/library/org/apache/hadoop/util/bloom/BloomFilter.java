package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

public class BloomFilter extends Filter {
  private BitSet bits;

  public BloomFilter() {}

  public BloomFilter(int vectorSize, int nbHash, int hashType) {
    super(vectorSize, nbHash, hashType);
    bits = new BitSet(vectorSize);
  }

  public void add(Key key) {
    for (int place : places(key)) bits.set(place);
  }

  public boolean membershipTest(Key key) {
    for (int place : places(key)) {
      if (!bits.get(place)) return false;
    }
    return true;
  }

  public void and(Filter other) {
    bits.and(matching(other, BloomFilter.class, "and").bits);
  }

  public void or(Filter other) {
    bits.or(matching(other, BloomFilter.class, "or").bits);
  }

  public void xor(Filter other) {
    bits.xor(matching(other, BloomFilter.class, "xor").bits);
  }

  public void not() {
    bits.flip(0, vectorSize);
  }

  public int getVectorSize() {
    return vectorSize;
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    out.write(Arrays.copyOf(bits.toByteArray(), byteCount()));
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    byte[] bytes = new byte[byteCount()];
    in.readFully(bytes);
    bits = BitSet.valueOf(bytes);
  }

  public String toString() {
    return bits.toString();
  }

  private int byteCount() {
    return (int) ((vectorSize + 7L) / 8);
  }
}
