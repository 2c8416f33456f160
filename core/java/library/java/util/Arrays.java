package java.util;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import shufflelab.util.Elements;
import shufflelab.util.Orders;
import shufflelab.util.RunMergeSort;

/** Sorting, searching, copying and printing of arrays. */
public final class Arrays {
  private Arrays() {}

  public static native void sort(int[] array);
  public static native void sort(int[] array, int fromIndex, int toIndex);
  public static native int binarySearch(int[] array, int key);
  public static native int binarySearch(int[] array, int fromIndex, int toIndex, int key);
  public static native void parallelSort(int[] array);
  public static native void fill(int[] array, int value);
  public static native void fill(int[] array, int fromIndex, int toIndex, int value);
  public static native int[] copyOf(int[] original, int newLength);
  public static native int[] copyOfRange(int[] original, int from, int to);
  public static native int hashCode(int[] array);
  public static native boolean equals(int[] a, int[] b);
  public static native boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo);
  public static native int compare(int[] a, int[] b);
  public static native int compare(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo);
  public static native int mismatch(int[] a, int[] b);
  public static native int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo);

  public static native void sort(long[] array);
  public static native void sort(long[] array, int fromIndex, int toIndex);
  public static native int binarySearch(long[] array, long key);
  public static native int binarySearch(long[] array, int fromIndex, int toIndex, long key);
  public static native void parallelSort(long[] array);
  public static native void fill(long[] array, long value);
  public static native void fill(long[] array, int fromIndex, int toIndex, long value);
  public static native long[] copyOf(long[] original, int newLength);
  public static native long[] copyOfRange(long[] original, int from, int to);
  public static native int hashCode(long[] array);
  public static native boolean equals(long[] a, long[] b);
  public static native boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo);
  public static native int compare(long[] a, long[] b);
  public static native int compare(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo);
  public static native int mismatch(long[] a, long[] b);
  public static native int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo);

  public static native void sort(double[] array);
  public static native void sort(double[] array, int fromIndex, int toIndex);
  public static native int binarySearch(double[] array, double key);
  public static native int binarySearch(double[] array, int fromIndex, int toIndex, double key);
  public static native void parallelSort(double[] array);
  public static native void fill(double[] array, double value);
  public static native void fill(double[] array, int fromIndex, int toIndex, double value);
  public static native double[] copyOf(double[] original, int newLength);
  public static native double[] copyOfRange(double[] original, int from, int to);
  public static native int hashCode(double[] array);
  public static native boolean equals(double[] a, double[] b);
  public static native boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo);
  public static native int compare(double[] a, double[] b);
  public static native int compare(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo);
  public static native int mismatch(double[] a, double[] b);
  public static native int mismatch(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo);

  public static native void sort(float[] array);
  public static native void sort(float[] array, int fromIndex, int toIndex);
  public static native int binarySearch(float[] array, float key);
  public static native int binarySearch(float[] array, int fromIndex, int toIndex, float key);
  public static native void parallelSort(float[] array);
  public static native void fill(float[] array, float value);
  public static native void fill(float[] array, int fromIndex, int toIndex, float value);
  public static native float[] copyOf(float[] original, int newLength);
  public static native float[] copyOfRange(float[] original, int from, int to);
  public static native int hashCode(float[] array);
  public static native boolean equals(float[] a, float[] b);
  public static native boolean equals(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo);
  public static native int compare(float[] a, float[] b);
  public static native int compare(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo);
  public static native int mismatch(float[] a, float[] b);
  public static native int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo);

  public static native void sort(short[] array);
  public static native void sort(short[] array, int fromIndex, int toIndex);
  public static native int binarySearch(short[] array, short key);
  public static native int binarySearch(short[] array, int fromIndex, int toIndex, short key);
  public static native void parallelSort(short[] array);
  public static native void fill(short[] array, short value);
  public static native void fill(short[] array, int fromIndex, int toIndex, short value);
  public static native short[] copyOf(short[] original, int newLength);
  public static native short[] copyOfRange(short[] original, int from, int to);
  public static native int hashCode(short[] array);
  public static native boolean equals(short[] a, short[] b);
  public static native boolean equals(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo);
  public static native int compare(short[] a, short[] b);
  public static native int compare(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo);
  public static native int mismatch(short[] a, short[] b);
  public static native int mismatch(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo);

  public static native void sort(char[] array);
  public static native void sort(char[] array, int fromIndex, int toIndex);
  public static native int binarySearch(char[] array, char key);
  public static native int binarySearch(char[] array, int fromIndex, int toIndex, char key);
  public static native void parallelSort(char[] array);
  public static native void fill(char[] array, char value);
  public static native void fill(char[] array, int fromIndex, int toIndex, char value);
  public static native char[] copyOf(char[] original, int newLength);
  public static native char[] copyOfRange(char[] original, int from, int to);
  public static native int hashCode(char[] array);
  public static native boolean equals(char[] a, char[] b);
  public static native boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo);
  public static native int compare(char[] a, char[] b);
  public static native int compare(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo);
  public static native int mismatch(char[] a, char[] b);
  public static native int mismatch(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo);

  public static native void sort(byte[] array);
  public static native void sort(byte[] array, int fromIndex, int toIndex);
  public static native int binarySearch(byte[] array, byte key);
  public static native int binarySearch(byte[] array, int fromIndex, int toIndex, byte key);
  public static native void parallelSort(byte[] array);
  public static native void fill(byte[] array, byte value);
  public static native void fill(byte[] array, int fromIndex, int toIndex, byte value);
  public static native byte[] copyOf(byte[] original, int newLength);
  public static native byte[] copyOfRange(byte[] original, int from, int to);
  public static native int hashCode(byte[] array);
  public static native boolean equals(byte[] a, byte[] b);
  public static native boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo);
  public static native int compare(byte[] a, byte[] b);
  public static native int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo);
  public static native int mismatch(byte[] a, byte[] b);
  public static native int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo);

  public static native void fill(boolean[] array, boolean value);
  public static native void fill(boolean[] array, int fromIndex, int toIndex, boolean value);
  public static native boolean[] copyOf(boolean[] original, int newLength);
  public static native boolean[] copyOfRange(boolean[] original, int from, int to);
  public static native int hashCode(boolean[] array);
  public static native boolean equals(boolean[] a, boolean[] b);
  public static native boolean equals(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo);
  public static native int compare(boolean[] a, boolean[] b);
  public static native int compare(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo);
  public static native int mismatch(boolean[] a, boolean[] b);
  public static native int mismatch(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo);

  public static native void fill(Object[] array, Object value);
  public static native void fill(Object[] array, int fromIndex, int toIndex, Object value);
  public static native <T> T[] copyOf(T[] original, int newLength);
  public static native <T> T[] copyOfRange(T[] original, int from, int to);

  public static <T, U> T[] copyOf(U[] original, int newLength, Class<? extends T[]> newType) {
    T[] copy = (T[]) Array.newInstance(newType.getComponentType(), newLength);
    System.arraycopy(original, 0, copy, 0, Math.min(original.length, newLength));
    return copy;
  }

  public static <T, U> T[] copyOfRange(U[] original, int from, int to, Class<? extends T[]> newType) {
    return Arrays.<T, U>copyOf(copyOfRange(original, from, to), to - from, newType);
  }

  public static <T> List<T> asList(T... elements) {
    return new ArrayList<T>(Objects.requireNonNull(elements));
  }

  public static void sort(Object[] array) {
    RunMergeSort.sort(array, 0, array.length, null);
  }

  public static void sort(Object[] array, int fromIndex, int toIndex) {
    sort(array, fromIndex, toIndex, null);
  }

  public static <T> void sort(T[] array, Comparator<? super T> comparator) {
    RunMergeSort.sort(array, 0, array.length, comparator);
  }

  public static <T> void sort(T[] array, int fromIndex, int toIndex, Comparator<? super T> comparator) {
    checkRange(array.length, fromIndex, toIndex);
    RunMergeSort.sort(array, fromIndex, toIndex, comparator);
  }

  public static <T extends Comparable<? super T>> void parallelSort(T[] array) {
    sort(array);
  }

  public static <T> void parallelSort(T[] array, Comparator<? super T> comparator) {
    sort(array, comparator);
  }

  public static int binarySearch(Object[] array, Object key) {
    return binarySearch(array, 0, array.length, key, null);
  }

  public static int binarySearch(Object[] array, int fromIndex, int toIndex, Object key) {
    return binarySearch(array, fromIndex, toIndex, key, null);
  }

  public static <T> int binarySearch(T[] array, T key, Comparator<? super T> comparator) {
    return binarySearch(array, 0, array.length, key, comparator);
  }

  public static <T> int binarySearch(T[] array, int fromIndex, int toIndex, T key, Comparator<? super T> comparator) {
    checkRange(array.length, fromIndex, toIndex);
    return Collections.search(new ArrayList<T>(array), fromIndex, toIndex, key, comparator);
  }

  public static boolean equals(Object[] a, Object[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> comparator) {
    return compare(a, b, comparator) == 0;
  }

  public static int mismatch(Object[] a, Object[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
    checkRange(a.length, aFrom, aTo);
    checkRange(b.length, bFrom, bTo);
    int common = Math.min(aTo - aFrom, bTo - bFrom);
    for (int i = 0; i < common; i++) {
      if (!Objects.equals(a[aFrom + i], b[bFrom + i])) return i;
    }
    return aTo - aFrom == bTo - bFrom ? -1 : common;
  }

  public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
    return compare(a, b, Orders.<T>withNulls(Orders.<T>natural(), -1));
  }

  public static <T> int compare(T[] a, T[] b, Comparator<? super T> comparator) {
    if (a == b) return 0;
    if (a == null || b == null) return a == null ? -1 : 1;
    for (int i = 0; i < a.length && i < b.length; i++) {
      int order = a[i] == b[i] ? 0 : comparator.compare(a[i], b[i]);
      if (order != 0) return order;
    }
    return a.length - b.length;
  }

  public static int hashCode(Object[] array) {
    if (array == null) return 0;
    int hash = 1;
    for (Object element : array) hash = 31 * hash + (element == null ? 0 : element.hashCode());
    return hash;
  }

  public static String toString(int[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(long[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(double[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(float[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(short[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(char[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(byte[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(boolean[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static String toString(Object[] array) {
    return array == null ? "null" : join(array.length, i -> String.valueOf(array[i]));
  }

  public static boolean deepEquals(Object[] a, Object[] b) {
    if (a == b) return true;
    if (a == null || b == null || a.length != b.length) return false;
    for (int i = 0; i < a.length; i++) {
      if (!sameContents(a[i], b[i])) return false;
    }
    return true;
  }

  public static int deepHashCode(Object[] array) {
    if (array == null) return 0;
    int hash = 1;
    for (Object element : array) hash = 31 * hash + hashOfContents(element);
    return hash;
  }

  public static String deepToString(Object[] array) {
    return textOfContents(array, new HashSet<Object>());
  }

  public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
    for (int i = 0; i < array.length; i++) array[i] = generator.apply(i);
  }

  public static <T> Spliterator<T> spliterator(T[] array) {
    return new ArrayList<T>(array).spliterator();
  }

  public static <T> Stream<T> stream(T[] array) {
    return new ArrayList<T>(Objects.requireNonNull(array)).stream();
  }

  public static <T> Stream<T> stream(T[] array, int startInclusive, int endExclusive) {
    return indexes(array.length, startInclusive, endExclusive).<T>mapToObj(i -> array[i]);
  }

  public static void setAll(int[] array, IntUnaryOperator generator) {
    for (int i = 0; i < array.length; i++) array[i] = generator.applyAsInt(i);
  }

  public static IntStream stream(int[] array) {
    return stream(array, 0, array.length);
  }

  public static IntStream stream(int[] array, int startInclusive, int endExclusive) {
    return indexes(array.length, startInclusive, endExclusive).map(i -> array[i]);
  }

  public static void setAll(long[] array, IntToLongFunction generator) {
    for (int i = 0; i < array.length; i++) array[i] = generator.applyAsLong(i);
  }

  public static LongStream stream(long[] array) {
    return stream(array, 0, array.length);
  }

  public static LongStream stream(long[] array, int startInclusive, int endExclusive) {
    return indexes(array.length, startInclusive, endExclusive).mapToLong(i -> array[i]);
  }

  public static void setAll(double[] array, IntToDoubleFunction generator) {
    for (int i = 0; i < array.length; i++) array[i] = generator.applyAsDouble(i);
  }

  public static DoubleStream stream(double[] array) {
    return stream(array, 0, array.length);
  }

  public static DoubleStream stream(double[] array, int startInclusive, int endExclusive) {
    return indexes(array.length, startInclusive, endExclusive).mapToDouble(i -> array[i]);
  }

  public static int compareUnsigned(byte[] a, byte[] b) {
    int index = a == null || b == null ? -1 : mismatch(a, b);
    return index < 0 || index == a.length || index == b.length
        ? compare(a, b)
        : Byte.compareUnsigned(a[index], b[index]);
  }

  public static int compareUnsigned(short[] a, short[] b) {
    int index = a == null || b == null ? -1 : mismatch(a, b);
    return index < 0 || index == a.length || index == b.length
        ? compare(a, b)
        : Short.compareUnsigned(a[index], b[index]);
  }

  public static int compareUnsigned(int[] a, int[] b) {
    int index = a == null || b == null ? -1 : mismatch(a, b);
    return index < 0 || index == a.length || index == b.length
        ? compare(a, b)
        : Integer.compareUnsigned(a[index], b[index]);
  }

  public static int compareUnsigned(long[] a, long[] b) {
    int index = a == null || b == null ? -1 : mismatch(a, b);
    return index < 0 || index == a.length || index == b.length
        ? compare(a, b)
        : Long.compareUnsigned(a[index], b[index]);
  }

  public static <T> void parallelPrefix(T[] array, BinaryOperator<T> operator) {
    for (int i = 1; i < array.length; i++) array[i] = operator.apply(array[i - 1], array[i]);
  }

  public static void parallelPrefix(int[] array, IntBinaryOperator operator) {
    for (int i = 1; i < array.length; i++) array[i] = operator.applyAsInt(array[i - 1], array[i]);
  }

  public static void parallelPrefix(long[] array, LongBinaryOperator operator) {
    for (int i = 1; i < array.length; i++) array[i] = operator.applyAsLong(array[i - 1], array[i]);
  }

  public static void parallelPrefix(double[] array, DoubleBinaryOperator operator) {
    for (int i = 1; i < array.length; i++) array[i] = operator.applyAsDouble(array[i - 1], array[i]);
  }

  static boolean sameContents(Object value, Object other) {
    if (value == other) return true;
    if (value == null || other == null) return false;
    if (value instanceof Object[] array) return other instanceof Object[] others && deepEquals(array, others);
    if (value instanceof int[] array) return other instanceof int[] others && equals(array, others);
    if (value instanceof long[] array) return other instanceof long[] others && equals(array, others);
    if (value instanceof double[] array) return other instanceof double[] others && equals(array, others);
    if (value instanceof float[] array) return other instanceof float[] others && equals(array, others);
    if (value instanceof short[] array) return other instanceof short[] others && equals(array, others);
    if (value instanceof char[] array) return other instanceof char[] others && equals(array, others);
    if (value instanceof byte[] array) return other instanceof byte[] others && equals(array, others);
    if (value instanceof boolean[] array) return other instanceof boolean[] others && equals(array, others);
    return value.equals(other);
  }

  private static int hashOfContents(Object value) {
    if (value instanceof Object[] array) return deepHashCode(array);
    if (value instanceof int[] array) return hashCode(array);
    if (value instanceof long[] array) return hashCode(array);
    if (value instanceof double[] array) return hashCode(array);
    if (value instanceof float[] array) return hashCode(array);
    if (value instanceof short[] array) return hashCode(array);
    if (value instanceof char[] array) return hashCode(array);
    if (value instanceof byte[] array) return hashCode(array);
    if (value instanceof boolean[] array) return hashCode(array);
    return Objects.hashCode(value);
  }

  private static String textOfContents(Object value, Set<Object> enclosing) {
    if (value instanceof Object[] array) {
      if (!enclosing.add(array)) return "[...]";
      String text = join(array.length, i -> textOfContents(array[i], enclosing));
      enclosing.remove(array);
      return text;
    }
    if (value instanceof int[] array) return toString(array);
    if (value instanceof long[] array) return toString(array);
    if (value instanceof double[] array) return toString(array);
    if (value instanceof float[] array) return toString(array);
    if (value instanceof short[] array) return toString(array);
    if (value instanceof char[] array) return toString(array);
    if (value instanceof byte[] array) return toString(array);
    if (value instanceof boolean[] array) return toString(array);
    return String.valueOf(value);
  }

  private static String join(int length, IntFunction<String> textAt) {
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < length; i++) text.append(i == 0 ? "" : ", ").append(textAt.apply(i));
    return text.append(']').toString();
  }

  private static IntStream indexes(int length, int from, int to) {
    if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
    checkRange(length, from, to);
    return IntStream.range(from, to);
  }

  private static native void checkRange(int length, int fromIndex, int toIndex);

  /** Its name is Java's, as it shows when a cast to java.util.ArrayList fails. */
  private static final class ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final E[] array;

    ArrayList(E[] array) {
      this.array = array;
    }

    public int size() {
      return array.length;
    }

    public E get(int index) {
      return array[index];
    }

    public E set(int index, E element) {
      E replaced = array[index];
      array[index] = element;
      return replaced;
    }

    public Object[] toArray() {
      return Elements.toArray(array, array.length, new Object[array.length]);
    }

    public void sort(Comparator<? super E> comparator) {
      RunMergeSort.sort(array, 0, array.length, comparator);
    }

    public Iterator<E> iterator() {
      return new Iterator<E>() {
        private int position;

        public boolean hasNext() {
          return position < array.length;
        }

        public E next() {
          if (position >= array.length) throw new NoSuchElementException();
          return array[position++];
        }
      };
    }
  }
}
