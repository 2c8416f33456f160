package java.lang;

/** A double as an object. */
public final class Double extends Number implements Comparable<Double> {
  public static final double POSITIVE_INFINITY = 1.0 / 0.0;
  public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
  public static final double NaN = 0.0 / 0.0;
  public static final double MAX_VALUE = 1.7976931348623157E308;
  public static final double MIN_NORMAL = 2.2250738585072014E-308;
  public static final double MIN_VALUE = 4.9E-324;
  public static final int SIZE = 64;
  public static final int BYTES = 8;
  public static final int PRECISION = 53;
  public static final int MAX_EXPONENT = 1023;
  public static final int MIN_EXPONENT = -1022;
  public static final Class<Double> TYPE = double.class;

  private final double value;

  public Double(double value) { this.value = value; }
  public Double(String text) throws NumberFormatException { this(parseDouble(text)); }

  public static Double valueOf(double value) { return new Double(value); }
  public static Double valueOf(String text) throws NumberFormatException { return parseDouble(text); }
  public static double parseDouble(String text) throws NumberFormatException {
    double value = read(text);
    if (value != value) requireNumber(text);
    return value;
  }

  static void requireNumber(String text) {
    NumberFormatException error = errorIn(text);
    if (error != null) throw error;
  }

  /** NaN for what it cannot read. */
  private static native double read(String text);
  private static native NumberFormatException errorIn(String text);
  public static String toString(double value) { return String.valueOf(value); }
  public static native String toHexString(double value);
  public static boolean isNaN(double value) { return value != value; }
  public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
  public static boolean isFinite(double value) { return value >= -MAX_VALUE && value <= MAX_VALUE; }

  public static long doubleToLongBits(double value) {
    return value != value ? 0x7FF8L << 48 : doubleToRawLongBits(value);
  }

  public static native long doubleToRawLongBits(double value);
  public static native double longBitsToDouble(long bits);
  public static double sum(double a, double b) { return a + b; }
  public static double max(double a, double b) { return Math.max(a, b); }
  public static double min(double a, double b) { return Math.min(a, b); }
  public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
  public static native int compare(double x, double y);

  public byte byteValue() { return (byte) value; }
  public short shortValue() { return (short) value; }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return (float) value; }
  public double doubleValue() { return value; }
  public boolean isNaN() { return isNaN(value); }
  public boolean isInfinite() { return isInfinite(value); }
  public int compareTo(Double other) { return compare(value, other.value); }
  public boolean equals(Object other) { return other instanceof Double box && compare(value, box.value) == 0; }
  public int hashCode() { return hashCode(value); }
  public String toString() { return String.valueOf(value); }
}
