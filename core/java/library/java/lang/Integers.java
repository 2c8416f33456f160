package java.lang;

import shufflelab.text.Bounds;

/** Text conversions that Byte, Short, Integer and Long share. */
final class Integers {
  private Integers() {}

  /** A number from -max - 1 to max. */
  static long parse(String text, int radix, long max) {
    long value = read(text, radix, max);
    NumberFormatException error = value == Long.MIN_VALUE ? errorIn(text, radix, max) : null;
    if (error != null) throw error;
    return value;
  }

  static long parseDecimal(String text, long max) {
    long value = readShortDecimal(text);
    return value != Long.MIN_VALUE ? value : parse(text, 10, max);
  }

  /** These two give Long.MIN_VALUE for what they cannot read. */
  private static native long read(String text, int radix, long max);

  private static native long readShortDecimal(String text);

  /** Null if there is none. */
  private static native NumberFormatException errorIn(String text, int radix, long max);

  /** How many chars at the start of the text could begin such a number. */
  private static native int validLength(String text, int radix, long max);

  static native String toUnsignedString(long value, int radix);

  static long parse(CharSequence whole, int begin, int end, int radix, long max) {
    String text = part(whole, begin, end);
    if (text.isEmpty() || radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) return parse(text, radix, max);
    try {
      return parse(text, radix, max);
    } catch (NumberFormatException e) {
      throw new NumberFormatException("Error at index " + validLength(text, radix, max) + " in: \"" + text + "\"");
    }
  }

  static String part(CharSequence whole, int begin, int end) {
    Bounds.checkRange(begin, end, whole.length());
    return String.copyOf(whole, begin, end);
  }

  static int parseNarrow(String text, int radix, int max) {
    int value = Integer.parseInt(text, radix);
    if (value >= -max - 1 && value <= max) return value;
    throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
  }

  static void checkUnsigned(String text, int radix) {
    if ("".equals(text)) {
      throw new NumberFormatException("For input string: \"\"" + (radix == 10 ? "" : " under radix " + radix));
    }
    if (text != null && text.startsWith("-")) {
      throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
    }
  }

  static NumberFormatException unsignedOverflow(String text, String type) {
    return new NumberFormatException("String value " + text + " exceeds range of unsigned " + type + ".");
  }

  static long decode(String text, long max) {
    if (text.isEmpty()) throw new NumberFormatException("Zero length string");
    int start = hasSignAt(text, 0) ? 1 : 0;
    int radix = 10;
    if (text.regionMatches(true, start, "0x", 0, 2) || text.startsWith("#", start)) {
      radix = 16;
      start += text.charAt(start) == '#' ? 1 : 2;
    } else if (text.startsWith("0", start) && text.length() > start + 1) {
      radix = 8;
      start++;
    }
    if (hasSignAt(text, start)) throw new NumberFormatException("Sign character in wrong position");
    return parse((text.startsWith("-") ? "-" : "") + text.substring(start), radix, max);
  }

  static int decodeNarrow(String text, int max) {
    long value = decode(text, Integer.MAX_VALUE);
    if (value >= -max - 1 && value <= max) return (int) value;
    throw new NumberFormatException("Value " + value + " out of range from input " + text);
  }

  static String property(String name) { return name == null || name.isEmpty() ? null : System.getProperty(name); }

  /** Null if the system property is missing or malformed. */
  static Long decodeProperty(String name, long max) {
    String text = property(name);
    try {
      return text == null ? null : Long.valueOf(decode(text, max));
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static boolean hasSignAt(String text, int index) {
    return text.startsWith("-", index) || text.startsWith("+", index);
  }
}
