package shufflelab.commons;

import java.lang.reflect.Array;
import java.util.StringJoiner;

/** What commons-lang's and commons-lang3's ArrayUtils share. They inherit it. */
public abstract class ArrayFunctions {
  public static final int INDEX_NOT_FOUND = -1;
  public static final Object[] EMPTY_OBJECT_ARRAY = {};
  public static final String[] EMPTY_STRING_ARRAY = {};
  public static final Class<?>[] EMPTY_CLASS_ARRAY = {};
  public static final boolean[] EMPTY_BOOLEAN_ARRAY = {};
  public static final Boolean[] EMPTY_BOOLEAN_OBJECT_ARRAY = {};
  public static final byte[] EMPTY_BYTE_ARRAY = {};
  public static final Byte[] EMPTY_BYTE_OBJECT_ARRAY = {};
  public static final char[] EMPTY_CHAR_ARRAY = {};
  public static final Character[] EMPTY_CHARACTER_OBJECT_ARRAY = {};
  public static final short[] EMPTY_SHORT_ARRAY = {};
  public static final Short[] EMPTY_SHORT_OBJECT_ARRAY = {};
  public static final int[] EMPTY_INT_ARRAY = {};
  public static final Integer[] EMPTY_INTEGER_OBJECT_ARRAY = {};
  public static final long[] EMPTY_LONG_ARRAY = {};
  public static final Long[] EMPTY_LONG_OBJECT_ARRAY = {};
  public static final float[] EMPTY_FLOAT_ARRAY = {};
  public static final Float[] EMPTY_FLOAT_OBJECT_ARRAY = {};
  public static final double[] EMPTY_DOUBLE_ARRAY = {};
  public static final Double[] EMPTY_DOUBLE_OBJECT_ARRAY = {};

  public static int getLength(Object array) { return AnyArrays.length(array); }
  public static String toString(Object array) { return toString(array, "{}"); }
  public static String[] nullToEmpty(String[] array) { return isEmpty(array) ? EMPTY_STRING_ARRAY : array; }

  public static String toString(Object array, String forNull) {
    if (array == null || !array.getClass().isArray()) return array == null ? forNull : array.toString();
    StringJoiner text = new StringJoiner(",", "{", "}");
    for (int i = 0; i < getLength(array); i++) text.add(toString(Array.get(array, i), "<null>"));
    return text.toString();
  }

  public static boolean isEmpty(Object[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(Object[] array) { return !isEmpty(array); }
  public static boolean isSameLength(Object[] a, Object[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(Object[] array, Object value) { return indexOf(array, value) >= 0; }
  public static int indexOf(Object[] array, Object value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(Object[] array, Object value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(Object[] array, Object value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(Object[] a, Object value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(Object[] array) { AnyArrays.reverse(array); }
  public static Object[] nullToEmpty(Object[] array) { return isEmpty(array) ? EMPTY_OBJECT_ARRAY : array; }
  public static <T> T[] clone(T[] array) { return array == null ? null : array.clone(); }
  public static <T> T[] subarray(T[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static <T> T[] addAll(T[] first, T... second) { return AnyArrays.concatenate(first, second); }
  public static <T> T[] remove(T[] array, int index) { return AnyArrays.remove(array, index); }
  public static <T> T[] removeElement(T[] array, Object value) { return AnyArrays.removeElement(array, value); }
  public static <T> T[] add(T[] array, T value) { return add(array, getLength(array), value); }

  public static <T> T[] add(T[] array, int index, T value) {
    Class<?> type = array != null ? array.getClass().getComponentType()
        : value != null           ? value.getClass()
                                  : Object.class;
    T[] inserted = (T[]) Array.newInstance(type, 1);
    inserted[0] = value;
    return AnyArrays.insert(array, index, inserted);
  }

  public static boolean isEmpty(boolean[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(boolean[] array) { return !isEmpty(array); }
  public static boolean isSameLength(boolean[] a, boolean[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(boolean[] array, boolean value) { return indexOf(array, value) >= 0; }
  public static int indexOf(boolean[] array, boolean value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(boolean[] array, boolean value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(boolean[] array, boolean value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(boolean[] a, boolean value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(boolean[] array) { AnyArrays.reverse(array); }
  public static boolean[] nullToEmpty(boolean[] array) { return isEmpty(array) ? EMPTY_BOOLEAN_ARRAY : array; }
  public static boolean[] clone(boolean[] array) { return array == null ? null : array.clone(); }
  public static boolean[] subarray(boolean[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static boolean[] addAll(boolean[] first, boolean... second) { return AnyArrays.concatenate(first, second); }
  public static boolean[] remove(boolean[] array, int index) { return AnyArrays.remove(array, index); }

  public static boolean[] removeElement(boolean[] array, boolean value) {
    return AnyArrays.removeElement(array, value);
  }

  public static boolean[] add(boolean[] array, boolean value) { return add(array, getLength(array), value); }

  public static boolean[] add(boolean[] a, int at, boolean value) {
    return AnyArrays.insert(a, at, new boolean[] {value});
  }

  public static Boolean[] toObject(boolean[] array) { return AnyArrays.convert(array, Boolean[].class, null); }
  public static boolean[] toPrimitive(Boolean[] array) { return AnyArrays.convert(array, boolean[].class, null); }

  public static boolean[] toPrimitive(Boolean[] a, boolean ifNull) {
    return AnyArrays.convert(a, boolean[].class, ifNull);
  }

  public static boolean isEmpty(byte[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(byte[] array) { return !isEmpty(array); }
  public static boolean isSameLength(byte[] a, byte[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(byte[] array, byte value) { return indexOf(array, value) >= 0; }
  public static int indexOf(byte[] array, byte value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(byte[] array, byte value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(byte[] array, byte value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(byte[] a, byte value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(byte[] array) { AnyArrays.reverse(array); }
  public static byte[] nullToEmpty(byte[] array) { return isEmpty(array) ? EMPTY_BYTE_ARRAY : array; }
  public static byte[] clone(byte[] array) { return array == null ? null : array.clone(); }
  public static byte[] subarray(byte[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static byte[] addAll(byte[] first, byte... second) { return AnyArrays.concatenate(first, second); }
  public static byte[] remove(byte[] array, int index) { return AnyArrays.remove(array, index); }
  public static byte[] removeElement(byte[] array, byte value) { return AnyArrays.removeElement(array, value); }
  public static byte[] add(byte[] array, byte value) { return add(array, getLength(array), value); }
  public static byte[] add(byte[] a, int at, byte value) { return AnyArrays.insert(a, at, new byte[] {value}); }
  public static Byte[] toObject(byte[] array) { return AnyArrays.convert(array, Byte[].class, null); }
  public static byte[] toPrimitive(Byte[] array) { return AnyArrays.convert(array, byte[].class, null); }
  public static byte[] toPrimitive(Byte[] a, byte ifNull) { return AnyArrays.convert(a, byte[].class, ifNull); }

  public static boolean isEmpty(char[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(char[] array) { return !isEmpty(array); }
  public static boolean isSameLength(char[] a, char[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(char[] array, char value) { return indexOf(array, value) >= 0; }
  public static int indexOf(char[] array, char value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(char[] array, char value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(char[] array, char value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(char[] a, char value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(char[] array) { AnyArrays.reverse(array); }
  public static char[] nullToEmpty(char[] array) { return isEmpty(array) ? EMPTY_CHAR_ARRAY : array; }
  public static char[] clone(char[] array) { return array == null ? null : array.clone(); }
  public static char[] subarray(char[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static char[] addAll(char[] first, char... second) { return AnyArrays.concatenate(first, second); }
  public static char[] remove(char[] array, int index) { return AnyArrays.remove(array, index); }
  public static char[] removeElement(char[] array, char value) { return AnyArrays.removeElement(array, value); }
  public static char[] add(char[] array, char value) { return add(array, getLength(array), value); }
  public static char[] add(char[] a, int at, char value) { return AnyArrays.insert(a, at, new char[] {value}); }
  public static Character[] toObject(char[] array) { return AnyArrays.convert(array, Character[].class, null); }
  public static char[] toPrimitive(Character[] array) { return AnyArrays.convert(array, char[].class, null); }
  public static char[] toPrimitive(Character[] a, char ifNull) { return AnyArrays.convert(a, char[].class, ifNull); }

  public static boolean isEmpty(short[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(short[] array) { return !isEmpty(array); }
  public static boolean isSameLength(short[] a, short[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(short[] array, short value) { return indexOf(array, value) >= 0; }
  public static int indexOf(short[] array, short value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(short[] array, short value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(short[] array, short value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(short[] a, short value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(short[] array) { AnyArrays.reverse(array); }
  public static short[] nullToEmpty(short[] array) { return isEmpty(array) ? EMPTY_SHORT_ARRAY : array; }
  public static short[] clone(short[] array) { return array == null ? null : array.clone(); }
  public static short[] subarray(short[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static short[] addAll(short[] first, short... second) { return AnyArrays.concatenate(first, second); }
  public static short[] remove(short[] array, int index) { return AnyArrays.remove(array, index); }
  public static short[] removeElement(short[] array, short value) { return AnyArrays.removeElement(array, value); }
  public static short[] add(short[] array, short value) { return add(array, getLength(array), value); }
  public static short[] add(short[] a, int at, short value) { return AnyArrays.insert(a, at, new short[] {value}); }
  public static Short[] toObject(short[] array) { return AnyArrays.convert(array, Short[].class, null); }
  public static short[] toPrimitive(Short[] array) { return AnyArrays.convert(array, short[].class, null); }
  public static short[] toPrimitive(Short[] a, short ifNull) { return AnyArrays.convert(a, short[].class, ifNull); }

  public static boolean isEmpty(int[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(int[] array) { return !isEmpty(array); }
  public static boolean isSameLength(int[] a, int[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(int[] array, int value) { return indexOf(array, value) >= 0; }
  public static int indexOf(int[] array, int value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(int[] array, int value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(int[] array, int value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(int[] a, int value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(int[] array) { AnyArrays.reverse(array); }
  public static int[] nullToEmpty(int[] array) { return isEmpty(array) ? EMPTY_INT_ARRAY : array; }
  public static int[] clone(int[] array) { return array == null ? null : array.clone(); }
  public static int[] subarray(int[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static int[] addAll(int[] first, int... second) { return AnyArrays.concatenate(first, second); }
  public static int[] remove(int[] array, int index) { return AnyArrays.remove(array, index); }
  public static int[] removeElement(int[] array, int value) { return AnyArrays.removeElement(array, value); }
  public static int[] add(int[] array, int value) { return add(array, getLength(array), value); }
  public static int[] add(int[] a, int at, int value) { return AnyArrays.insert(a, at, new int[] {value}); }
  public static Integer[] toObject(int[] array) { return AnyArrays.convert(array, Integer[].class, null); }
  public static int[] toPrimitive(Integer[] array) { return AnyArrays.convert(array, int[].class, null); }
  public static int[] toPrimitive(Integer[] a, int ifNull) { return AnyArrays.convert(a, int[].class, ifNull); }

  public static boolean isEmpty(long[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(long[] array) { return !isEmpty(array); }
  public static boolean isSameLength(long[] a, long[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(long[] array, long value) { return indexOf(array, value) >= 0; }
  public static int indexOf(long[] array, long value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(long[] array, long value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(long[] array, long value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(long[] a, long value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(long[] array) { AnyArrays.reverse(array); }
  public static long[] nullToEmpty(long[] array) { return isEmpty(array) ? EMPTY_LONG_ARRAY : array; }
  public static long[] clone(long[] array) { return array == null ? null : array.clone(); }
  public static long[] subarray(long[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static long[] addAll(long[] first, long... second) { return AnyArrays.concatenate(first, second); }
  public static long[] remove(long[] array, int index) { return AnyArrays.remove(array, index); }
  public static long[] removeElement(long[] array, long value) { return AnyArrays.removeElement(array, value); }
  public static long[] add(long[] array, long value) { return add(array, getLength(array), value); }
  public static long[] add(long[] a, int at, long value) { return AnyArrays.insert(a, at, new long[] {value}); }
  public static Long[] toObject(long[] array) { return AnyArrays.convert(array, Long[].class, null); }
  public static long[] toPrimitive(Long[] array) { return AnyArrays.convert(array, long[].class, null); }
  public static long[] toPrimitive(Long[] a, long ifNull) { return AnyArrays.convert(a, long[].class, ifNull); }

  public static boolean isEmpty(float[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(float[] array) { return !isEmpty(array); }
  public static boolean isSameLength(float[] a, float[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(float[] array, float value) { return indexOf(array, value) >= 0; }
  public static int indexOf(float[] array, float value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(float[] array, float value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(float[] array, float value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(float[] a, float value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(float[] array) { AnyArrays.reverse(array); }
  public static float[] nullToEmpty(float[] array) { return isEmpty(array) ? EMPTY_FLOAT_ARRAY : array; }
  public static float[] clone(float[] array) { return array == null ? null : array.clone(); }
  public static float[] subarray(float[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static float[] addAll(float[] first, float... second) { return AnyArrays.concatenate(first, second); }
  public static float[] remove(float[] array, int index) { return AnyArrays.remove(array, index); }
  public static float[] removeElement(float[] array, float value) { return AnyArrays.removeElement(array, value); }
  public static float[] add(float[] array, float value) { return add(array, getLength(array), value); }
  public static float[] add(float[] a, int at, float value) { return AnyArrays.insert(a, at, new float[] {value}); }
  public static Float[] toObject(float[] array) { return AnyArrays.convert(array, Float[].class, null); }
  public static float[] toPrimitive(Float[] array) { return AnyArrays.convert(array, float[].class, null); }
  public static float[] toPrimitive(Float[] a, float ifNull) { return AnyArrays.convert(a, float[].class, ifNull); }

  public static boolean isEmpty(double[] array) { return array == null || array.length == 0; }
  public static boolean isNotEmpty(double[] array) { return !isEmpty(array); }
  public static boolean isSameLength(double[] a, double[] b) { return getLength(a) == getLength(b); }
  public static boolean contains(double[] array, double value) { return indexOf(array, value) >= 0; }
  public static int indexOf(double[] array, double value) { return AnyArrays.indexOf(array, value, 0); }
  public static int indexOf(double[] array, double value, int from) { return AnyArrays.indexOf(array, value, from); }
  public static int lastIndexOf(double[] array, double value) { return lastIndexOf(array, value, Integer.MAX_VALUE); }
  public static int lastIndexOf(double[] a, double value, int from) { return AnyArrays.lastIndexOf(a, value, from); }
  public static void reverse(double[] array) { AnyArrays.reverse(array); }
  public static double[] nullToEmpty(double[] array) { return isEmpty(array) ? EMPTY_DOUBLE_ARRAY : array; }
  public static double[] clone(double[] array) { return array == null ? null : array.clone(); }
  public static double[] subarray(double[] array, int start, int end) { return AnyArrays.slice(array, start, end); }
  public static double[] addAll(double[] first, double... second) { return AnyArrays.concatenate(first, second); }
  public static double[] remove(double[] array, int index) { return AnyArrays.remove(array, index); }
  public static double[] removeElement(double[] array, double value) { return AnyArrays.removeElement(array, value); }
  public static double[] add(double[] array, double value) { return add(array, getLength(array), value); }
  public static double[] add(double[] a, int at, double value) { return AnyArrays.insert(a, at, new double[] {value}); }
  public static Double[] toObject(double[] array) { return AnyArrays.convert(array, Double[].class, null); }
  public static double[] toPrimitive(Double[] array) { return AnyArrays.convert(array, double[].class, null); }
  public static double[] toPrimitive(Double[] a, double ifNull) { return AnyArrays.convert(a, double[].class, ifNull); }
}
