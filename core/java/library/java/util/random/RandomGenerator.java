package java.util.random;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Pseudorandom numbers of every kind, derived from nextLong as Java derives them. */
public interface RandomGenerator {
  long nextLong();

  default int nextInt() {
    return (int) (nextLong() >>> 32);
  }

  default boolean nextBoolean() {
    return nextInt() < 0;
  }

  default float nextFloat() {
    return (nextInt() >>> 8) / (float) (1 << 24);
  }

  default double nextDouble() {
    return (nextLong() >>> 11) / (double) (1L << 53);
  }

  default void nextBytes(byte[] bytes) {
    long word = 0;
    for (int i = 0; i < bytes.length; i++) {
      word = i % 8 == 0 ? nextLong() : word >> 8;
      bytes[i] = (byte) word;
    }
  }

  default int nextInt(int bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextInt(0, bound);
  }

  default int nextInt(int origin, int bound) {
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

  default long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  default long nextLong(long origin, long bound) {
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

  default float nextFloat(float bound) {
    checkBound(bound);
    return nextFloat(0, bound);
  }

  default float nextFloat(float origin, float bound) {
    checkRange(origin < bound && Float.isFinite(origin) && Float.isFinite(bound));
    float width = bound - origin;
    float result = Float.isFinite(width) ? nextFloat() * width + origin
                                         : (nextFloat() * (bound / 2 - origin / 2) + origin / 2) * 2;
    return result < bound ? result : Math.nextDown(bound);
  }

  default double nextDouble(double bound) {
    checkBound(bound);
    return nextDouble(0, bound);
  }

  default double nextDouble(double origin, double bound) {
    checkRange(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
    double width = bound - origin;
    double result = Double.isFinite(width) ? nextDouble() * width + origin
                                           : (nextDouble() * (bound / 2 - origin / 2) + origin / 2) * 2;
    return result < bound ? result : Math.nextDown(bound);
  }

  default IntStream ints() {
    return ints(Long.MAX_VALUE);
  }

  default IntStream ints(long streamSize) {
    return draws(streamSize).mapToInt(index -> nextInt());
  }

  default IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  default IntStream ints(long streamSize, int origin, int bound) {
    checkRange(origin < bound);
    return draws(streamSize).mapToInt(index -> nextInt(origin, bound));
  }

  default LongStream longs() {
    return longs(Long.MAX_VALUE);
  }

  default LongStream longs(long streamSize) {
    return draws(streamSize).map(index -> nextLong());
  }

  default LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  default LongStream longs(long streamSize, long origin, long bound) {
    checkRange(origin < bound);
    return draws(streamSize).map(index -> nextLong(origin, bound));
  }

  default DoubleStream doubles() {
    return doubles(Long.MAX_VALUE);
  }

  default DoubleStream doubles(long streamSize) {
    return draws(streamSize).mapToDouble(index -> nextDouble());
  }

  default DoubleStream doubles(double origin, double bound) {
    return doubles(Long.MAX_VALUE, origin, bound);
  }

  default DoubleStream doubles(long streamSize, double origin, double bound) {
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
