package com.google.common.primitives;

import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Helpers for float values and arrays. */
public final class Floats {
  public static final int BYTES = Float.BYTES;

  private Floats() {}

  public static int compare(float first, float second) {
    return Float.compare(first, second);
  }

  public static int hashCode(float value) {
    return Float.hashCode(value);
  }

  public static float min(float... values) {
    Preconditions.checkArgument(values.length > 0);
    float result = values[0];
    for (float value : values) result = Math.min(result, value);
    return result;
  }

  public static float max(float... values) {
    Preconditions.checkArgument(values.length > 0);
    float result = values[0];
    for (float value : values) result = Math.max(result, value);
    return result;
  }

  public static float constrainToRange(float value, float min, float max) {
    Preconditions.checkArgument(min <= max, "min (%s) must be less than or equal to max (%s)", min, max);
    return Math.min(Math.max(value, min), max);
  }

  public static boolean contains(float[] array, float target) {
    return indexOf(array, target) >= 0;
  }

  public static int indexOf(float[] array, float target) {
    for (int i = 0; i < array.length; i++) {
      if (array[i] == target) return i;
    }
    return -1;
  }

  public static float[] concat(float[]... arrays) {
    return PrimitiveArrays.concat(arrays);
  }

  public static List<Float> asList(float... array) {
    return new ArrayView<>(array);
  }

  public static float[] toArray(Collection<? extends Number> numbers) {
    float[] array = new float[numbers.size()];
    int index = 0;
    for (Number number : numbers) array[index++] = number.floatValue();
    return array;
  }

  public static String join(String separator, float... array) {
    return Joiner.on(separator).join(asList(array));
  }

  public static void reverse(float[] array) {
    Collections.reverse(asList(array));
  }

  public static void sortDescending(float[] array) {
    Arrays.sort(array);
    reverse(array);
  }

  public static Comparator<float[]> lexicographicalComparator() {
    return Arrays::compare;
  }

  public static boolean isFinite(float value) {
    return Float.isFinite(value);
  }

  public static Float tryParse(String text) {
    try {
      return text.equals(text.trim()) ? Float.valueOf(text) : null;
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }
}
