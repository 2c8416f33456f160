package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;
import shufflelab.lang.Seeds;

/**
 * Pseudorandom numbers from a 48-bit linear congruential generator; a seed gives the sequence that it gives in Java.
 */
public class Random implements RandomGenerator, Serializable {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long INCREMENT = 0xB;
  private static final int STATE_BITS = 48;
  private static final long STATE_MASK = (1L << STATE_BITS) - 1;

  private long state;
  /** Gaussians come in pairs; this is the second of the last pair, or NaN. */
  private double spareGaussian = Double.NaN;

  public Random() {
    this(Seeds.next());
  }

  public Random(long seed) {
    setSeed(seed);
  }

  public void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & STATE_MASK;
    spareGaussian = Double.NaN;
  }

  protected int next(int bits) {
    state = (state * MULTIPLIER + INCREMENT) & STATE_MASK;
    return (int) (state >>> (STATE_BITS - bits));
  }

  public boolean nextBoolean() {
    return next(1) != 0;
  }

  public void nextBytes(byte[] bytes) {
    int word = 0;
    for (int i = 0; i < bytes.length; i++) {
      word = i % 4 == 0 ? nextInt() : word >> 8;
      bytes[i] = (byte) word;
    }
  }

  public int nextInt() {
    return next(32);
  }

  public int nextInt(int bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    if ((bound & (bound - 1)) == 0) return (int) ((long) bound * next(31) >> 31);
    while (true) {
      // A draw from the last, incomplete multiple of the bound would favour small results.
      int draw = next(31);
      int result = draw % bound;
      if (draw - result + (bound - 1) >= 0) return result;
    }
  }

  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  public float nextFloat() {
    return next(24) / (float) (1 << 24);
  }

  public double nextDouble() {
    return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
  }

  /** By Marsaglia's polar method. */
  public double nextGaussian() {
    double spare = spareGaussian;
    spareGaussian = Double.NaN;
    if (!Double.isNaN(spare)) return spare;
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square >= 1 || square == 0) continue;
      double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
      spareGaussian = y * scale;
      return x * scale;
    }
  }
}
