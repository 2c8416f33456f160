package java.lang;

/** A short as an object. */
public final class Short extends Number implements Comparable<Short> {
  public static final short MIN_VALUE = -32768;
  public static final short MAX_VALUE = 32767;
  public static final int SIZE = 16;
  public static final int BYTES = 2;
  public static final Class<Short> TYPE = short.class;

  /** Java has one object for each small value, which programs that compare with == rely on. */
  private static final Short[] SHARED = new Short[256];

  private final short value;

  public Short(short value) { this.value = value; }
  public Short(String text) throws NumberFormatException { this(parseShort(text)); }

  public static Short valueOf(short value) {
    if (value < -128 || value > 127) return new Short(value);
    Short shared = SHARED[value + 128];
    return shared != null ? shared : (SHARED[value + 128] = new Short(value));
  }
  public static Short valueOf(String text) throws NumberFormatException { return parseShort(text); }
  public static Short valueOf(String text, int radix) throws NumberFormatException { return parseShort(text, radix); }
  public static short parseShort(String text) throws NumberFormatException { return parseShort(text, 10); }

  public static short parseShort(String text, int radix) throws NumberFormatException {
    return (short) Integers.parseNarrow(text, radix, MAX_VALUE);
  }

  public static Short decode(String text) throws NumberFormatException {
    return (short) Integers.decodeNarrow(text, MAX_VALUE);
  }

  public static String toString(short value) { return String.valueOf(value); }
  public static int hashCode(short value) { return value; }
  public static int compare(short x, short y) { return x - y; }
  public static int compareUnsigned(short x, short y) { return toUnsignedInt(x) - toUnsignedInt(y); }
  public static int toUnsignedInt(short value) { return value & 0xFFFF; }
  public static long toUnsignedLong(short value) { return toUnsignedInt(value); }
  public static short reverseBytes(short value) { return (short) Character.reverseBytes((char) value); }

  public byte byteValue() { return (byte) value; }
  public short shortValue() { return value; }
  public int intValue() { return value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public int compareTo(Short other) { return value - other.value; }
  public boolean equals(Object other) { return other instanceof Short box && value == box.value; }
  public int hashCode() { return value; }
  public String toString() { return String.valueOf(value); }
}
