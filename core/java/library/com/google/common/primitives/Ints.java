package com.google.common.primitives;

import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Helpers for int values and arrays. */
public final class Ints {
  public static final int BYTES = Integer.BYTES;

  private Ints() {}

  public static int compare(int first, int second) {
    return Integer.compare(first, second);
  }

  public static int hashCode(int value) {
    return Integer.hashCode(value);
  }

  public static int min(int... values) {
    Preconditions.checkArgument(values.length > 0);
    int result = values[0];
    for (int value : values) result = Math.min(result, value);
    return result;
  }

  public static int max(int... values) {
    Preconditions.checkArgument(values.length > 0);
    int result = values[0];
    for (int value : values) result = Math.max(result, value);
    return result;
  }

  public static int constrainToRange(int value, int min, int max) {
    Preconditions.checkArgument(min <= max, "min (%s) must be less than or equal to max (%s)", min, max);
    return Math.min(Math.max(value, min), max);
  }

  public static boolean contains(int[] array, int target) {
    return indexOf(array, target) >= 0;
  }

  public static int indexOf(int[] array, int target) {
    for (int i = 0; i < array.length; i++) {
      if (array[i] == target) return i;
    }
    return -1;
  }

  public static int[] concat(int[]... arrays) {
    return PrimitiveArrays.concat(arrays);
  }

  public static List<Integer> asList(int... array) {
    return new ArrayView<>(array);
  }

  public static int[] toArray(Collection<? extends Number> numbers) {
    int[] array = new int[numbers.size()];
    int index = 0;
    for (Number number : numbers) array[index++] = number.intValue();
    return array;
  }

  public static String join(String separator, int... array) {
    return Joiner.on(separator).join(asList(array));
  }

  public static void reverse(int[] array) {
    Collections.reverse(asList(array));
  }

  public static void sortDescending(int[] array) {
    Arrays.sort(array);
    reverse(array);
  }

  public static Comparator<int[]> lexicographicalComparator() {
    return Arrays::compare;
  }

  public static byte[] toByteArray(int value) {
    return PrimitiveArrays.bigEndian(value, BYTES);
  }

  public static int fromByteArray(byte[] bytes) {
    return (int) PrimitiveArrays.fromBigEndian(bytes, BYTES);
  }

  public static Integer tryParse(String text) {
    return tryParse(text, 10);
  }

  public static Integer tryParse(String text, int radix) {
    Long value = Longs.tryParse(text, radix);
    return value == null || value != value.intValue() ? null : Integer.valueOf(value.intValue());
  }

  public static int checkedCast(long value) {
    if ((int) value != value) throw new IllegalArgumentException("Out of range: " + value);
    return (int) value;
  }

  public static int saturatedCast(long value) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(value, Integer.MAX_VALUE));
  }
}
