package java.lang;

/** An int as an object. */
public final class Integer extends Number implements Comparable<Integer> {
  public static final int MIN_VALUE = 0x80000000;
  public static final int MAX_VALUE = 0x7FFFFFFF;
  public static final int SIZE = 32;
  public static final int BYTES = 4;
  public static final Class<Integer> TYPE = int.class;

  /** Java has one object for each small value, which programs that compare with == rely on. */
  private static final Integer[] SHARED = new Integer[256];

  private final int value;

  public Integer(int value) { this.value = value; }
  public Integer(String text) throws NumberFormatException { this(parseInt(text)); }

  public static Integer valueOf(int value) {
    if (value < -128 || value > 127) return new Integer(value);
    Integer shared = SHARED[value + 128];
    return shared != null ? shared : (SHARED[value + 128] = new Integer(value));
  }
  public static Integer valueOf(String text) throws NumberFormatException { return parseInt(text); }
  public static Integer valueOf(String text, int radix) throws NumberFormatException { return parseInt(text, radix); }
  public static Integer decode(String text) throws NumberFormatException {
    return (int) Integers.decode(text, MAX_VALUE);
  }

  public static int parseInt(String text) throws NumberFormatException {
    return (int) Integers.parseDecimal(text, MAX_VALUE);
  }

  public static int parseInt(String text, int radix) throws NumberFormatException {
    return (int) Integers.parse(text, radix, MAX_VALUE);
  }

  public static int parseInt(CharSequence text, int begin, int end, int radix) throws NumberFormatException {
    return (int) Integers.parse(text, begin, end, radix, MAX_VALUE);
  }

  public static int parseUnsignedInt(String text) throws NumberFormatException { return parseUnsignedInt(text, 10); }

  public static int parseUnsignedInt(CharSequence text, int begin, int end, int radix) throws NumberFormatException {
    return parseUnsignedInt(Integers.part(text, begin, end), radix);
  }

  public static int parseUnsignedInt(String text, int radix) throws NumberFormatException {
    Integers.checkUnsigned(text, radix);
    long value = Long.parseLong(text, radix);
    if (value >>> SIZE != 0) throw Integers.unsignedOverflow(text, "int");
    return (int) value;
  }

  public static Integer getInteger(String property) { return getInteger(property, null); }
  public static Integer getInteger(String property, int fallback) { return getInteger(property, valueOf(fallback)); }

  public static Integer getInteger(String property, Integer fallback) {
    Long found = Integers.decodeProperty(property, MAX_VALUE);
    return found == null ? fallback : valueOf(found.intValue());
  }

  public static String toString(int value) { return String.valueOf(value); }
  public static String toHexString(int value) { return toUnsignedString(value, 16); }
  public static String toOctalString(int value) { return toUnsignedString(value, 8); }
  public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
  public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }
  public static String toUnsignedString(int value, int radix) { return Long.toString(toUnsignedLong(value), radix); }
  public static String toString(int value, int radix) { return Long.toString(value, radix); }

  public static int compare(int x, int y) { return x < y ? -1 : x == y ? 0 : 1; }
  public static int compareUnsigned(int x, int y) { return compare(x ^ MIN_VALUE, y ^ MIN_VALUE); }
  public static int signum(int value) { return compare(value, 0); }
  public static int sum(int a, int b) { return a + b; }
  public static int max(int a, int b) { return a > b ? a : b; }
  public static int min(int a, int b) { return a < b ? a : b; }

  public static int highestOneBit(int bits) { return bits & MIN_VALUE >>> numberOfLeadingZeros(bits); }
  public static int lowestOneBit(int bits) { return bits & -bits; }
  public static int rotateLeft(int bits, int distance) { return bits << distance | bits >>> -distance; }
  public static int rotateRight(int bits, int distance) { return rotateLeft(bits, -distance); }
  public static native int numberOfLeadingZeros(int bits);
  public static native int numberOfTrailingZeros(int bits);
  public static native int bitCount(int bits);
  public static native int reverse(int bits);
  public static native int reverseBytes(int bits);
  public static native int divideUnsigned(int dividend, int divisor);

  public static int remainderUnsigned(int dividend, int divisor) {
    return dividend - divideUnsigned(dividend, divisor) * divisor;
  }

  public static int compress(int bits, int mask) { return (int) Long.compress(bits, toUnsignedLong(mask)); }
  public static int expand(int bits, int mask) { return (int) Long.expand(bits, mask); }
  public static long toUnsignedLong(int value) { return value & 0xFFFFFFFFL; }
  public static int hashCode(int value) { return value; }

  public byte byteValue() { return (byte) value; }
  public short shortValue() { return (short) value; }
  public int intValue() { return value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public int compareTo(Integer other) { return value < other.value ? -1 : value == other.value ? 0 : 1; }
  public boolean equals(Object other) { return other instanceof Integer box && value == box.value; }
  public int hashCode() { return value; }
  public String toString() { return String.valueOf(value); }
}
