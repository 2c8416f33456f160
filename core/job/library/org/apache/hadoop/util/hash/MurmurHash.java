package org.apache.hadoop.util.hash;

/** MurmurHash 2, with Hadoop's own treatment of the last bytes. */
public class MurmurHash extends Hash {
  private static final int MULTIPLIER = 0x5bd1e995;
  private static final MurmurHash INSTANCE = new MurmurHash();

  public static Hash getInstance() {
    return INSTANCE;
  }

  public int hash(byte[] bytes, int length, int seed) {
    return hash(bytes, 0, length, seed);
  }

  public int hash(byte[] bytes, int offset, int length, int seed) {
    int state = seed ^ length;
    int end = offset + length;
    int at = offset;
    for (; at + 4 <= end; at += 4) {
      int mixed = word(bytes, at, end) * MULTIPLIER;
      state = state * MULTIPLIER ^ (mixed ^ mixed >>> 24) * MULTIPLIER;
    }
    for (int i = at; i < end; i++) state ^= bytes[i] << 8 * (end - 1 - i);
    if (at < end) state *= MULTIPLIER;
    state = (state ^ state >>> 13) * MULTIPLIER;
    return state ^ state >>> 15;
  }
}
