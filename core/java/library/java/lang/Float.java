package java.lang;

/** A float as an object. */
public final class Float extends Number implements Comparable<Float> {
  public static final float POSITIVE_INFINITY = 1f / 0f;
  public static final float NEGATIVE_INFINITY = -1f / 0f;
  public static final float NaN = 0f / 0f;
  public static final float MAX_VALUE = 3.4028235E38f;
  public static final float MIN_NORMAL = 1.17549435E-38f;
  public static final float MIN_VALUE = 1.4E-45f;
  public static final int SIZE = 32;
  public static final int BYTES = 4;
  public static final int PRECISION = 24;
  public static final int MAX_EXPONENT = 127;
  public static final int MIN_EXPONENT = -126;
  public static final Class<Float> TYPE = float.class;

  private final float value;

  public Float(float value) { this.value = value; }
  public Float(double value) { this.value = (float) value; }
  public Float(String text) throws NumberFormatException { this(parseFloat(text)); }

  public static Float valueOf(float value) { return new Float(value); }
  public static Float valueOf(String text) throws NumberFormatException { return parseFloat(text); }
  public static float parseFloat(String text) throws NumberFormatException {
    float value = read(text);
    if (value != value) Double.requireNumber(text);
    return value;
  }

  /** NaN for what it cannot read. */
  private static native float read(String text);
  public static String toString(float value) { return String.valueOf(value); }
  public static native String toHexString(float value);
  public static boolean isNaN(float value) { return value != value; }
  public static boolean isInfinite(float value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
  public static boolean isFinite(float value) { return value >= -MAX_VALUE && value <= MAX_VALUE; }
  public static int floatToIntBits(float value) { return value != value ? 0x7FC00000 : floatToRawIntBits(value); }
  public static native int floatToRawIntBits(float value);
  public static native float intBitsToFloat(int bits);
  public static float sum(float a, float b) { return a + b; }
  public static float max(float a, float b) { return Math.max(a, b); }
  public static float min(float a, float b) { return Math.min(a, b); }
  public static int hashCode(float value) { return floatToIntBits(value); }
  public static native int compare(float x, float y);

  public byte byteValue() { return (byte) value; }
  public short shortValue() { return (short) value; }
  public int intValue() { return (int) value; }
  public long longValue() { return (long) value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public boolean isNaN() { return isNaN(value); }
  public boolean isInfinite() { return isInfinite(value); }
  public int compareTo(Float other) { return compare(value, other.value); }
  public boolean equals(Object other) { return other instanceof Float box && compare(value, box.value) == 0; }
  public int hashCode() { return hashCode(value); }
  public String toString() { return String.valueOf(value); }
}
