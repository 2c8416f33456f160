package com.google.common.primitives;

import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Helpers for double values and arrays. */
public final class Doubles {
  public static final int BYTES = Double.BYTES;

  private Doubles() {}

  public static int compare(double first, double second) {
    return Double.compare(first, second);
  }

  public static int hashCode(double value) {
    return Double.hashCode(value);
  }

  public static double min(double... values) {
    Preconditions.checkArgument(values.length > 0);
    double result = values[0];
    for (double value : values) result = Math.min(result, value);
    return result;
  }

  public static double max(double... values) {
    Preconditions.checkArgument(values.length > 0);
    double result = values[0];
    for (double value : values) result = Math.max(result, value);
    return result;
  }

  public static double constrainToRange(double value, double min, double max) {
    Preconditions.checkArgument(min <= max, "min (%s) must be less than or equal to max (%s)", min, max);
    return Math.min(Math.max(value, min), max);
  }

  public static boolean contains(double[] array, double target) {
    return indexOf(array, target) >= 0;
  }

  public static int indexOf(double[] array, double target) {
    for (int i = 0; i < array.length; i++) {
      if (array[i] == target) return i;
    }
    return -1;
  }

  public static double[] concat(double[]... arrays) {
    return PrimitiveArrays.concat(arrays);
  }

  public static List<Double> asList(double... array) {
    return new ArrayView<>(array);
  }

  public static double[] toArray(Collection<? extends Number> numbers) {
    double[] array = new double[numbers.size()];
    int index = 0;
    for (Number number : numbers) array[index++] = number.doubleValue();
    return array;
  }

  public static String join(String separator, double... array) {
    return Joiner.on(separator).join(asList(array));
  }

  public static void reverse(double[] array) {
    Collections.reverse(asList(array));
  }

  public static void sortDescending(double[] array) {
    Arrays.sort(array);
    reverse(array);
  }

  public static Comparator<double[]> lexicographicalComparator() {
    return Arrays::compare;
  }

  public static boolean isFinite(double value) {
    return Double.isFinite(value);
  }

  public static Double tryParse(String text) {
    try {
      return text.equals(text.trim()) ? Double.valueOf(text) : null;
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }
}
