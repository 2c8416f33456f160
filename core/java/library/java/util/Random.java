package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import shufflelab.lang.Seeds;

/** Pseudorandom numbers from a 48-bit linear congruential generator; a seed gives the sequence that it gives in Java. */
public class Random implements Serializable {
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

  public int nextInt(int origin, int bound) {
    checkRange(origin < bound);
    int width = bound - origin;
    if ((width & (width - 1)) == 0) return origin + (nextInt() & (width - 1));
    while (true) {
      int draw = nextInt();
      if (width < 0) {
        if (draw >= origin && draw < bound) return draw;
      } else if ((draw >>> 1) - (draw >>> 1) % width + (width - 1) >= 0) {
        return origin + (draw >>> 1) % width;
      }
    }
  }

  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    checkRange(origin < bound);
    long width = bound - origin;
    if ((width & (width - 1)) == 0) return origin + (nextLong() & (width - 1));
    while (true) {
      long draw = nextLong();
      if (width < 0) {
        if (draw >= origin && draw < bound) return draw;
      } else if ((draw >>> 1) - (draw >>> 1) % width + (width - 1) >= 0) {
        return origin + (draw >>> 1) % width;
      }
    }
  }

  public float nextFloat() {
    return next(24) / (float) (1 << 24);
  }

  public float nextFloat(float bound) {
    checkBound(bound);
    return nextFloat(0, bound);
  }

  public float nextFloat(float origin, float bound) {
    checkRange(origin < bound && Float.isFinite(origin) && Float.isFinite(bound));
    float width = bound - origin;
    float result = Float.isFinite(width) ? nextFloat() * width + origin : (nextFloat() * (bound / 2 - origin / 2) + origin / 2) * 2;
    return result < bound ? result : Math.nextDown(bound);
  }

  public double nextDouble() {
    return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
  }

  public double nextDouble(double bound) {
    checkBound(bound);
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    checkRange(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
    double width = bound - origin;
    double result =
        Double.isFinite(width) ? nextDouble() * width + origin : (nextDouble() * (bound / 2 - origin / 2) + origin / 2) * 2;
    return result < bound ? result : Math.nextDown(bound);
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

  public IntStream ints() {
    return ints(Long.MAX_VALUE);
  }

  public IntStream ints(long streamSize) {
    return draws(streamSize).mapToInt(index -> nextInt());
  }

  public IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  public IntStream ints(long streamSize, int origin, int bound) {
    checkRange(origin < bound);
    return draws(streamSize).mapToInt(index -> nextInt(origin, bound));
  }

  public LongStream longs() {
    return longs(Long.MAX_VALUE);
  }

  public LongStream longs(long streamSize) {
    return draws(streamSize).map(index -> nextLong());
  }

  public LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  public LongStream longs(long streamSize, long origin, long bound) {
    checkRange(origin < bound);
    return draws(streamSize).map(index -> nextLong(origin, bound));
  }

  public DoubleStream doubles() {
    return doubles(Long.MAX_VALUE);
  }

  public DoubleStream doubles(long streamSize) {
    return draws(streamSize).mapToDouble(index -> nextDouble());
  }

  public DoubleStream doubles(double origin, double bound) {
    return doubles(Long.MAX_VALUE, origin, bound);
  }

  public DoubleStream doubles(long streamSize, double origin, double bound) {
    checkRange(origin < bound);
    return draws(streamSize).mapToDouble(index -> nextDouble(origin, bound));
  }

  private static LongStream draws(long count) {
    if (count < 0) throw new IllegalArgumentException("size must be non-negative");
    return LongStream.range(0, count);
  }

  private static void checkRange(boolean isValid) {
    if (!isValid) throw new IllegalArgumentException("bound must be greater than origin");
  }

  private static void checkBound(double bound) {
    if (!(bound > 0 && Double.isFinite(bound))) throw new IllegalArgumentException("bound must be finite and positive");
  }
}
