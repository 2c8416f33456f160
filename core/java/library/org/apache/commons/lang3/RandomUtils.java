package org.apache.commons.lang3;

import java.util.concurrent.ThreadLocalRandom;

/** Random numbers that are not negative, from the run's seed. A range without width gives its start. */
public class RandomUtils {
  public RandomUtils() {}

  public static boolean nextBoolean() { return ThreadLocalRandom.current().nextBoolean(); }
  public static int nextInt() { return nextInt(0, Integer.MAX_VALUE); }
  public static int nextInt(int start, int end) { return (int) nextLong(start, end); }
  public static long nextLong() { return nextLong(0, Long.MAX_VALUE); }
  public static float nextFloat() { return nextFloat(0, Float.MAX_VALUE); }
  public static double nextDouble() { return nextDouble(0, Double.MAX_VALUE); }

  public static long nextLong(long start, long end) {
    checkRange(start <= end, start >= 0);
    return start == end ? start : ThreadLocalRandom.current().nextLong(start, end);
  }

  public static float nextFloat(float start, float end) {
    checkRange(start <= end, start >= 0);
    return start == end ? start : ThreadLocalRandom.current().nextFloat(start, end);
  }

  public static double nextDouble(double start, double end) {
    checkRange(start <= end, start >= 0);
    return start == end ? start : ThreadLocalRandom.current().nextDouble(start, end);
  }

  public static byte[] nextBytes(int count) {
    Validate.isTrue(count >= 0, "Count cannot be negative.");
    byte[] bytes = new byte[count];
    ThreadLocalRandom.current().nextBytes(bytes);
    return bytes;
  }

  private static void checkRange(boolean ascends, boolean startsFromZero) {
    Validate.isTrue(ascends, "Start value must be smaller or equal to end value.");
    Validate.isTrue(startsFromZero, "Both range values must be non-negative.");
  }
}
