package shufflelab.commons;

import java.lang.reflect.Array;

/** The work of ArrayUtils, for an array of any element type, which may be null. A is the array's type. */
final class AnyArrays {
  private AnyArrays() {}

  static int length(Object array) { return array == null ? 0 : Array.getLength(array); }

  static <A> A slice(A array, int start, int end) {
    if (array == null) return null;
    int from = Math.clamp(start, 0, length(array));
    int count = Math.clamp(end, from, length(array)) - from;
    A slice = like(array, count);
    System.arraycopy(array, from, slice, 0, count);
    return slice;
  }

  static <A> A concatenate(A first, A second) {
    if (first == null || second == null) return slice(first == null ? second : first, 0, Integer.MAX_VALUE);
    return splice(first, length(first), 0, second);
  }

  /** `inserted` is an array of one element, and gives the type if `array` is null. */
  static <A> A insert(A array, int index, A inserted) {
    checkIndex(index, length(array) + 1, array);
    return array == null ? inserted : splice(array, index, 0, inserted);
  }

  static <A> A remove(A array, int index) {
    checkIndex(index, length(array), array);
    return splice(array, index, 1, like(array, 0));
  }

  static <A> A removeElement(A array, Object value) {
    int index = indexOf(array, value, 0);
    return index < 0 ? slice(array, 0, length(array)) : remove(array, index);
  }

  static int indexOf(Object array, Object value, int from) {
    for (int i = Math.max(from, 0); i < length(array); i++) {
      if (holds(array, i, value)) return i;
    }
    return -1;
  }

  static int lastIndexOf(Object array, Object value, int from) {
    for (int i = Math.min(from, length(array) - 1); i >= 0; i--) {
      if (holds(array, i, value)) return i;
    }
    return -1;
  }

  static void reverse(Object array) {
    for (int low = 0, high = length(array) - 1; low < high; low++, high--) {
      Object first = Array.get(array, low);
      Array.set(array, low, Array.get(array, high));
      Array.set(array, high, first);
    }
  }

  /** Boxes or unboxes. A null element becomes `forNull`, and without that is an error. */
  static <A> A convert(Object array, Class<A> type, Object forNull) {
    if (array == null) return null;
    A converted = type.cast(Array.newInstance(type.getComponentType(), length(array)));
    for (int i = 0; i < length(array); i++) {
      Object element = Array.get(array, i);
      if (element == null && forNull == null) throw new NullPointerException();
      Array.set(converted, i, element == null ? forNull : element);
    }
    return converted;
  }

  private static boolean holds(Object array, int index, Object value) {
    Object element = Array.get(array, index);
    if (array instanceof double[] || array instanceof float[]) {
      if (((Number) value).doubleValue() == ((Number) element).doubleValue()) return true;
    }
    return value == null ? element == null : value.equals(element);
  }

  private static <A> A splice(A array, int index, int removed, A inserted) {
    int tail = length(array) - index - removed;
    A result = like(array, index + length(inserted) + tail);
    System.arraycopy(array, 0, result, 0, index);
    System.arraycopy(inserted, 0, result, index, length(inserted));
    System.arraycopy(array, index + removed, result, index + length(inserted), tail);
    return result;
  }

  private static <A> A like(A array, int length) {
    return (A) Array.newInstance(array.getClass().getComponentType(), length);
  }

  private static void checkIndex(int index, int limit, Object array) {
    if (index < 0 || index >= limit) {
      throw new IndexOutOfBoundsException("Index: " + index + ", Length: " + length(array));
    }
  }
}
