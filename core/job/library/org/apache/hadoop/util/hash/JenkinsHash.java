package org.apache.hadoop.util.hash;

import java.util.Arrays;

/** Bob Jenkins's lookup3. */
public class JenkinsHash extends Hash {
  private static final int[] MIX_ROTATIONS = {4, 6, 8, 16, 19, 4};
  private static final int[] FINAL_ROTATIONS = {14, 11, 25, 16, 4, 14, 24};
  private static final JenkinsHash INSTANCE = new JenkinsHash();

  public static Hash getInstance() {
    return INSTANCE;
  }

  public int hash(byte[] bytes, int length, int seed) {
    int[] state = new int[3];
    Arrays.fill(state, 0xdeadbeef + length + seed);
    for (int at = 0; at < length; at += 12) {
      for (int i = 0; i < 3; i++) state[i] += word(bytes, at + 4 * i, length);
      if (at + 12 < length) mix(state);
      else finish(state);
    }
    return state[2];
  }

  private static void mix(int[] state) {
    for (int round = 0; round < MIX_ROTATIONS.length; round++) {
      int previous = (round + 2) % 3;
      state[round % 3] = state[round % 3] - state[previous] ^ Integer.rotateLeft(state[previous], MIX_ROTATIONS[round]);
      state[previous] += state[(round + 1) % 3];
    }
  }

  private static void finish(int[] state) {
    for (int round = 0; round < FINAL_ROTATIONS.length; round++) {
      int current = (round + 2) % 3;
      int previous = state[(round + 1) % 3];
      state[current] = (state[current] ^ previous) - Integer.rotateLeft(previous, FINAL_ROTATIONS[round]);
    }
  }
}
