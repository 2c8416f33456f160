package org.apache.hadoop.util.bloom;

import org.apache.hadoop.util.hash.Hash;

/** Gives a key's places in a filter. */
public final class HashFunction {
  private final int size;
  private final int count;
  private final Hash function;

  public HashFunction(int size, int count, int hashType) {
    if (size <= 0) throw new IllegalArgumentException("maxValue must be > 0");
    if (count <= 0) throw new IllegalArgumentException("nbHash must be > 0");
    this.size = size;
    this.count = count;
    function = Hash.getInstance(hashType);
    if (function == null) throw new IllegalArgumentException("hashType must be known");
  }

  public void clear() {}

  public int[] hash(Key key) {
    byte[] bytes = key.getBytes();
    if (bytes == null) throw new NullPointerException("buffer reference is null");
    if (bytes.length == 0) throw new IllegalArgumentException("key length must be > 0");
    int[] places = new int[count];
    int seed = 0;
    for (int i = 0; i < count; i++) {
      seed = function.hash(bytes, seed);
      places[i] = Math.abs(seed % size);
    }
    return places;
  }
}
