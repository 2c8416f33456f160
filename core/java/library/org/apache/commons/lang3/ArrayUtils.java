package org.apache.commons.lang3;

import shufflelab.commons.ArrayFunctions;

/** Array functions that accept null. */
public class ArrayUtils extends ArrayFunctions {
  public ArrayUtils() {}

  public static <T> T[] toArray(T... items) { return items; }
  public static <T> T get(T[] array, int index) { return get(array, index, null); }

  public static <T> T get(T[] array, int index, T fallback) {
    return isArrayIndexValid(array, index) ? array[index] : fallback;
  }

  public static <T> boolean isArrayIndexValid(T[] array, int index) { return index >= 0 && index < getLength(array); }

  public static <T> T[] add(T[] array, T value) {
    if (array == null && value == null) throw new IllegalArgumentException("Arguments cannot both be null");
    return add(array, getLength(array), value);
  }

  public static <T> T[] addFirst(T[] array, T value) { return add(array, 0, value); }
}
