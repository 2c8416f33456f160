package java.lang;

/** A byte as an object. */
public final class Byte extends Number implements Comparable<Byte> {
  public static final byte MIN_VALUE = -128;
  public static final byte MAX_VALUE = 127;
  public static final int SIZE = 8;
  public static final int BYTES = 1;
  public static final Class<Byte> TYPE = byte.class;

  /** Java has one object for each small value, which programs that compare with == rely on. */
  private static final Byte[] SHARED = new Byte[256];

  private final byte value;

  public Byte(byte value) { this.value = value; }
  public Byte(String text) throws NumberFormatException { this(parseByte(text)); }

  public static Byte valueOf(byte value) {
    Byte shared = SHARED[value + 128];
    return shared != null ? shared : (SHARED[value + 128] = new Byte(value));
  }
  public static Byte valueOf(String text) throws NumberFormatException { return parseByte(text); }
  public static Byte valueOf(String text, int radix) throws NumberFormatException { return parseByte(text, radix); }
  public static byte parseByte(String text) throws NumberFormatException { return parseByte(text, 10); }

  public static byte parseByte(String text, int radix) throws NumberFormatException {
    return (byte) Integers.parseNarrow(text, radix, MAX_VALUE);
  }

  public static Byte decode(String text) throws NumberFormatException {
    return (byte) Integers.decodeNarrow(text, MAX_VALUE);
  }

  public static String toString(byte value) { return String.valueOf(value); }
  public static int hashCode(byte value) { return value; }
  public static int compare(byte x, byte y) { return x - y; }
  public static int compareUnsigned(byte x, byte y) { return toUnsignedInt(x) - toUnsignedInt(y); }
  public static int toUnsignedInt(byte value) { return value & 0xFF; }
  public static long toUnsignedLong(byte value) { return toUnsignedInt(value); }

  public byte byteValue() { return value; }
  public short shortValue() { return value; }
  public int intValue() { return value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public int compareTo(Byte other) { return value - other.value; }
  public boolean equals(Object other) { return other instanceof Byte box && value == box.value; }
  public int hashCode() { return value; }
  public String toString() { return String.valueOf(value); }
}
