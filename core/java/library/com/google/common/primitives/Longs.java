package com.google.common.primitives;

import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Helpers for long values and arrays. */
public final class Longs {
  public static final int BYTES = Long.BYTES;

  private Longs() {}

  public static int compare(long first, long second) {
    return Long.compare(first, second);
  }

  public static int hashCode(long value) {
    return Long.hashCode(value);
  }

  public static long min(long... values) {
    Preconditions.checkArgument(values.length > 0);
    long result = values[0];
    for (long value : values) result = Math.min(result, value);
    return result;
  }

  public static long max(long... values) {
    Preconditions.checkArgument(values.length > 0);
    long result = values[0];
    for (long value : values) result = Math.max(result, value);
    return result;
  }

  public static long constrainToRange(long value, long min, long max) {
    Preconditions.checkArgument(min <= max, "min (%s) must be less than or equal to max (%s)", min, max);
    return Math.min(Math.max(value, min), max);
  }

  public static boolean contains(long[] array, long target) {
    return indexOf(array, target) >= 0;
  }

  public static int indexOf(long[] array, long target) {
    for (int i = 0; i < array.length; i++) {
      if (array[i] == target) return i;
    }
    return -1;
  }

  public static long[] concat(long[]... arrays) {
    return PrimitiveArrays.concat(arrays);
  }

  public static List<Long> asList(long... array) {
    return new ArrayView<>(array);
  }

  public static long[] toArray(Collection<? extends Number> numbers) {
    long[] array = new long[numbers.size()];
    int index = 0;
    for (Number number : numbers) array[index++] = number.longValue();
    return array;
  }

  public static String join(String separator, long... array) {
    return Joiner.on(separator).join(asList(array));
  }

  public static void reverse(long[] array) {
    Collections.reverse(asList(array));
  }

  public static void sortDescending(long[] array) {
    Arrays.sort(array);
    reverse(array);
  }

  public static Comparator<long[]> lexicographicalComparator() {
    return Arrays::compare;
  }

  public static byte[] toByteArray(long value) {
    return PrimitiveArrays.bigEndian(value, BYTES);
  }

  public static long fromByteArray(byte[] bytes) {
    return PrimitiveArrays.fromBigEndian(bytes, BYTES);
  }

  public static Long tryParse(String text) {
    return tryParse(text, 10);
  }

  /** Takes ASCII digits only, and no plus sign. */
  public static Long tryParse(String text, int radix) {
    if (text.isEmpty()) return null;
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
      throw new IllegalArgumentException("radix must be between MIN_RADIX and MAX_RADIX but was " + radix);
    }
    for (int i = text.startsWith("-") ? 1 : 0; i < text.length(); i++) {
      if (text.charAt(i) > 'z' || Character.digit(text.charAt(i), radix) < 0) return null;
    }
    try {
      return Long.parseLong(text, radix);
    } catch (NumberFormatException outOfRange) {
      return null;
    }
  }
}
