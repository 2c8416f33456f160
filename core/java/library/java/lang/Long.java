package java.lang;

/** A long as an object. */
public final class Long extends Number implements Comparable<Long> {
  public static final long MIN_VALUE = 0x8000000000000000L;
  public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
  public static final int SIZE = 64;
  public static final int BYTES = 8;
  public static final Class<Long> TYPE = long.class;

  /** Java has one object for each small value, which programs that compare with == rely on. */
  private static final Long[] SHARED = new Long[256];

  private final long value;

  public Long(long value) { this.value = value; }
  public Long(String text) throws NumberFormatException { this(parseLong(text)); }

  public static Long valueOf(long value) {
    if (value < -128 || value > 127) return new Long(value);
    Long shared = SHARED[(int) value + 128];
    return shared != null ? shared : (SHARED[(int) value + 128] = new Long(value));
  }
  public static Long valueOf(String text) throws NumberFormatException { return parseLong(text); }
  public static Long valueOf(String text, int radix) throws NumberFormatException { return parseLong(text, radix); }
  public static Long decode(String text) throws NumberFormatException {
    return Integers.decode(text, MAX_VALUE);
  }

  public static long parseLong(String text) throws NumberFormatException {
    return Integers.parseDecimal(text, MAX_VALUE);
  }

  public static long parseLong(String text, int radix) throws NumberFormatException {
    return Integers.parse(text, radix, MAX_VALUE);
  }

  public static long parseLong(CharSequence text, int begin, int end, int radix) throws NumberFormatException {
    return Integers.parse(text, begin, end, radix, MAX_VALUE);
  }

  public static long parseUnsignedLong(String text) throws NumberFormatException { return parseUnsignedLong(text, 10); }

  public static long parseUnsignedLong(CharSequence text, int begin, int end, int radix) throws NumberFormatException {
    return parseUnsignedLong(Integers.part(text, begin, end), radix);
  }

  public static long parseUnsignedLong(String text, int radix) throws NumberFormatException {
    Integers.checkUnsigned(text, radix);
    // Up to this many digits cannot overflow a signed long.
    if (text == null || text.length() <= (radix == 10 ? 18 : 12)) return parseLong(text, radix);
    int last = text.length() - 1;
    long head = parseLong(text, 0, last, radix);
    int digit = Character.digit(text.charAt(last), radix);
    if (digit < 0) throw new NumberFormatException("Bad digit at end of " + text);
    if (head > divideUnsigned(-1L - digit, radix)) throw Integers.unsignedOverflow(text, "long");
    return head * radix + digit;
  }

  public static Long getLong(String property) { return getLong(property, null); }
  public static Long getLong(String property, long fallback) { return getLong(property, valueOf(fallback)); }

  public static Long getLong(String property, Long fallback) {
    Long found = Integers.decodeProperty(property, MAX_VALUE);
    return found == null ? fallback : found;
  }

  public static String toString(long value) { return String.valueOf(value); }
  public static String toHexString(long value) { return toUnsignedString(value, 16); }
  public static String toOctalString(long value) { return toUnsignedString(value, 8); }
  public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
  public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
  public static String toUnsignedString(long value, int radix) { return Integers.toUnsignedString(value, radix); }

  public static String toString(long value, int radix) {
    return value < 0 ? "-" + toUnsignedString(-value, radix) : toUnsignedString(value, radix);
  }

  public static int compare(long x, long y) { return x < y ? -1 : x == y ? 0 : 1; }
  public static int compareUnsigned(long x, long y) { return compare(x ^ MIN_VALUE, y ^ MIN_VALUE); }
  public static int signum(long value) { return compare(value, 0); }
  public static long sum(long a, long b) { return a + b; }
  public static long max(long a, long b) { return a > b ? a : b; }
  public static long min(long a, long b) { return a < b ? a : b; }

  public static long highestOneBit(long bits) { return bits & MIN_VALUE >>> numberOfLeadingZeros(bits); }
  public static long lowestOneBit(long bits) { return bits & -bits; }
  public static long rotateLeft(long bits, int distance) { return bits << distance | bits >>> -distance; }
  public static long rotateRight(long bits, int distance) { return rotateLeft(bits, -distance); }
  public static native int numberOfLeadingZeros(long bits);
  public static native int numberOfTrailingZeros(long bits);
  public static native int bitCount(long bits);
  public static native long reverse(long bits);
  public static native long reverseBytes(long bits);
  public static native long divideUnsigned(long dividend, long divisor);

  public static long remainderUnsigned(long dividend, long divisor) {
    return dividend - divideUnsigned(dividend, divisor) * divisor;
  }

  public static long compress(long bits, long mask) {
    long result = 0;
    for (long packed = 1; mask != 0; mask &= mask - 1, packed <<= 1) {
      if ((bits & lowestOneBit(mask)) != 0) result |= packed;
    }
    return result;
  }

  public static long expand(long bits, long mask) {
    long result = 0;
    for (; mask != 0; mask &= mask - 1, bits >>>= 1) {
      if ((bits & 1) != 0) result |= lowestOneBit(mask);
    }
    return result;
  }

  public static int hashCode(long value) { return (int) (value ^ value >>> 32); }

  public byte byteValue() { return (byte) value; }
  public short shortValue() { return (short) value; }
  public int intValue() { return (int) value; }
  public long longValue() { return value; }
  public float floatValue() { return value; }
  public double doubleValue() { return value; }
  public int compareTo(Long other) { return value < other.value ? -1 : value == other.value ? 0 : 1; }
  public boolean equals(Object other) { return other instanceof Long box && value == box.value; }
  public int hashCode() { return hashCode(value); }
  public String toString() { return String.valueOf(value); }
}
