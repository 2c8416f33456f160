package shufflelab.commons;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.function.Function;

/** What commons-lang's and commons-lang3's NumberUtils share. They inherit it. */
public abstract class Numbers {
  public static final Byte BYTE_ZERO = 0;
  public static final Byte BYTE_ONE = 1;
  public static final Byte BYTE_MINUS_ONE = -1;
  public static final Short SHORT_ZERO = 0;
  public static final Short SHORT_ONE = 1;
  public static final Short SHORT_MINUS_ONE = -1;
  public static final Integer INTEGER_ZERO = 0;
  public static final Integer INTEGER_ONE = 1;
  public static final Integer INTEGER_MINUS_ONE = -1;
  public static final Long LONG_ZERO = 0L;
  public static final Long LONG_ONE = 1L;
  public static final Long LONG_MINUS_ONE = -1L;
  public static final Float FLOAT_ZERO = 0f;
  public static final Float FLOAT_ONE = 1f;
  public static final Float FLOAT_MINUS_ONE = -1f;
  public static final Double DOUBLE_ZERO = 0d;
  public static final Double DOUBLE_ONE = 1d;
  public static final Double DOUBLE_MINUS_ONE = -1d;

  public static byte toByte(String text) { return toByte(text, (byte) 0); }
  public static short toShort(String text) { return toShort(text, (short) 0); }
  public static int toInt(String text) { return toInt(text, 0); }
  public static long toLong(String text) { return toLong(text, 0); }
  public static float toFloat(String text) { return toFloat(text, 0); }
  public static double toDouble(String text) { return toDouble(text, 0); }
  public static byte toByte(String text, byte fallback) { return parse(text, Byte::parseByte, fallback); }
  public static short toShort(String text, short fallback) { return parse(text, Short::parseShort, fallback); }
  public static int toInt(String text, int fallback) { return parse(text, Integer::parseInt, fallback); }
  public static long toLong(String text, long fallback) { return parse(text, Long::parseLong, fallback); }
  public static float toFloat(String text, float fallback) { return parse(text, Float::parseFloat, fallback); }
  public static double toDouble(String text, double fallback) { return parse(text, Double::parseDouble, fallback); }

  public static byte min(byte a, byte b, byte c) { return (byte) Math.min(Math.min(a, b), c); }
  public static short min(short a, short b, short c) { return (short) Math.min(Math.min(a, b), c); }
  public static int min(int a, int b, int c) { return Math.min(Math.min(a, b), c); }
  public static long min(long a, long b, long c) { return Math.min(Math.min(a, b), c); }
  public static float min(float a, float b, float c) { return Math.min(Math.min(a, b), c); }
  public static double min(double a, double b, double c) { return Math.min(Math.min(a, b), c); }
  public static byte min(byte... values) { return (byte) extreme(values, -1); }
  public static short min(short... values) { return (short) extreme(values, -1); }
  public static int min(int... values) { return (int) extreme(values, -1); }
  public static long min(long... values) { return (long) extreme(values, -1); }
  public static float min(float... values) { return (float) extreme(values, -1); }
  public static double min(double... values) { return (double) extreme(values, -1); }
  public static byte max(byte a, byte b, byte c) { return (byte) Math.max(Math.max(a, b), c); }
  public static short max(short a, short b, short c) { return (short) Math.max(Math.max(a, b), c); }
  public static int max(int a, int b, int c) { return Math.max(Math.max(a, b), c); }
  public static long max(long a, long b, long c) { return Math.max(Math.max(a, b), c); }
  public static float max(float a, float b, float c) { return Math.max(Math.max(a, b), c); }
  public static double max(double a, double b, double c) { return Math.max(Math.max(a, b), c); }
  public static byte max(byte... values) { return (byte) extreme(values, 1); }
  public static short max(short... values) { return (short) extreme(values, 1); }
  public static int max(int... values) { return (int) extreme(values, 1); }
  public static long max(long... values) { return (long) extreme(values, 1); }
  public static float max(float... values) { return (float) extreme(values, 1); }
  public static double max(double... values) { return (double) extreme(values, 1); }

  public static boolean isDigits(String text) {
    return !StringQueries.isEmpty(text) && StringQueries.all(text, Character::isDigit);
  }

  public static Float createFloat(String text) { return text == null ? null : Float.valueOf(text); }
  public static Double createDouble(String text) { return text == null ? null : Double.valueOf(text); }
  public static Integer createInteger(String text) { return text == null ? null : Integer.decode(text); }

  public static BigDecimal createBigDecimal(String text) {
    if (text == null) return null;
    if (text.isBlank()) throw new NumberFormatException("A blank string is not a valid number");
    return new BigDecimal(text);
  }

  /** What follows the sign of a decimal literal, with or without a type suffix. */
  protected static final String DECIMAL = "\\d+[lL]|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[dDfF]?";

  private static <T> T parse(String text, Function<String, T> parser, T fallback) {
    try {
      return text == null ? fallback : parser.apply(text);
    } catch (NumberFormatException e) {
      return fallback;
    }
  }

  /** The greatest element for the direction 1 and the least for -1; NaN if there is one. */
  private static Object extreme(Object array, int direction) {
    if (Array.getLength(array) == 0) throw new IllegalArgumentException("Array cannot be empty.");
    Object best = Array.get(array, 0);
    for (int i = 0; i < Array.getLength(array); i++) {
      Object value = Array.get(array, i);
      if (Double.isNaN(((Number) value).doubleValue())) return value;
      if (((Comparable<Object>) value).compareTo(best) * direction > 0) best = value;
    }
    return best;
  }
}
