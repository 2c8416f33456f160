package java.util;

import java.util.function.Supplier;

/** Null-safe helpers, and checks of arguments. */
public final class Objects {
  private Objects() {}

  public static boolean equals(Object first, Object second) {
    return first == second || first != null && first.equals(second);
  }

  public static boolean deepEquals(Object first, Object second) {
    return Arrays.sameContents(first, second);
  }

  public static int hashCode(Object value) {
    return value == null ? 0 : value.hashCode();
  }

  public static int hash(Object... values) {
    return Arrays.hashCode(values);
  }

  public static String toString(Object value) {
    return String.valueOf(value);
  }

  public static String toString(Object value, String nullDefault) {
    return value == null ? nullDefault : value.toString();
  }

  public static String toIdentityString(Object value) {
    return value.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(value));
  }

  public static <T> int compare(T first, T second, Comparator<? super T> comparator) {
    return first == second ? 0 : comparator.compare(first, second);
  }

  public static boolean isNull(Object value) {
    return value == null;
  }

  public static boolean nonNull(Object value) {
    return value != null;
  }

  public static <T> T requireNonNull(T value) {
    if (value == null) throw new NullPointerException();
    return value;
  }

  public static <T> T requireNonNull(T value, String message) {
    if (value == null) throw new NullPointerException(message);
    return value;
  }

  public static <T> T requireNonNull(T value, Supplier<String> message) {
    if (value == null) throw new NullPointerException(message == null ? null : message.get());
    return value;
  }

  public static <T> T requireNonNullElse(T value, T fallback) {
    return value != null ? value : requireNonNull(fallback, "defaultObj");
  }

  public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
    if (value != null) return value;
    requireNonNull(fallback, "supplier");
    T supplied = fallback.get();
    return requireNonNull(supplied, "supplier.get()");
  }

  public static int checkIndex(int index, int length) {
    if (index < 0 || index >= length) throw outOfBounds("Index " + index, length);
    return index;
  }

  public static long checkIndex(long index, long length) {
    if (index < 0 || index >= length) throw outOfBounds("Index " + index, length);
    return index;
  }

  public static int checkFromToIndex(int fromIndex, int toIndex, int length) {
    return (int) checkFromToIndex((long) fromIndex, (long) toIndex, (long) length);
  }

  public static long checkFromToIndex(long fromIndex, long toIndex, long length) {
    if (fromIndex < 0 || fromIndex > toIndex || toIndex > length) {
      throw outOfBounds("Range [" + fromIndex + ", " + toIndex + ")", length);
    }
    return fromIndex;
  }

  public static int checkFromIndexSize(int fromIndex, int size, int length) {
    return (int) checkFromIndexSize((long) fromIndex, (long) size, (long) length);
  }

  public static long checkFromIndexSize(long fromIndex, long size, long length) {
    if ((fromIndex | size | length) < 0 || size > length - fromIndex) {
      throw outOfBounds("Range [" + fromIndex + ", " + fromIndex + " + " + size + ")", length);
    }
    return fromIndex;
  }

  private static IndexOutOfBoundsException outOfBounds(String what, long length) {
    return new IndexOutOfBoundsException(what + " out of bounds for length " + length);
  }
}
