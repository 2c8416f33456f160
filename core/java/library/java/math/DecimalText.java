package java.math;

/** BigDecimal to and from text. */
final class DecimalText {
  /** Numbers down to 1E-6 are written without an exponent. */
  private static final int SMALLEST_PLAIN_EXPONENT = -6;
  private static final int DIGITS_IN_LONG = 18;

  private DecimalText() {}

  static BigDecimal parse(char[] text, int start, int length) {
    if (start < 0 || length < 0 || length > text.length - start) {
      throw new NumberFormatException("Bad offset or length arguments for char[] input.");
    }
    if (length == 0) throw new NumberFormatException();
    int end = start + length;
    boolean negative = text[start] == '-';
    int position = negative || text[start] == '+' ? start + 1 : start;
    boolean fitsLong = end - position <= DIGITS_IN_LONG;
    int first = position;
    int point = -1;
    long small = 0;
    for (; position < end; position++) {
      char c = text[position];
      int digit = c >= '0' && c <= '9' ? c - '0' : Character.digit(c, 10);
      if (digit >= 0) {
        small = 10 * small + digit;
      } else if (c == '.') {
        if (point >= 0) throw new NumberFormatException("Character array contains more than one decimal point.");
        point = position;
      } else if (c == 'e' || c == 'E') {
        break;
      } else if (fitsLong) {
        throw new NumberFormatException("Character " + c
            + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
      } else {
        throw new NumberFormatException("Character array is missing \"e\" notation exponential mark.");
      }
    }
    long scale = (point < 0 ? 0 : position - point - 1) - (position < end ? exponent(text, position + 1, end) : 0);
    if (position - first == (point < 0 ? 0 : 1)) throw new NumberFormatException("No digits found.");
    if ((int) scale != scale) throw new NumberFormatException("Exponent overflow.");
    BigInteger unscaled = fitsLong ? BigInteger.valueOf(small)
                                   : new BigInteger(new String(text, first, position - first).replace(".", ""));
    return new BigDecimal(negative ? unscaled.negate() : unscaled, (int) scale);
  }

  private static long exponent(char[] text, int start, int end) {
    int position = start < end && (text[start] == '-' || text[start] == '+') ? start + 1 : start;
    if (position == end) throw new NumberFormatException();
    while (end - position > 10 && Character.digit(text[position], 10) == 0) position++;
    if (end - position > 10) throw new NumberFormatException("Too many nonzero exponent digits.");
    long value = 0;
    for (; position < end; position++) {
      int digit = Character.digit(text[position], 10);
      if (digit < 0) throw new NumberFormatException("Not a digit.");
      value = 10 * value + digit;
    }
    return text[start] == '-' ? -value : value;
  }

  static String plain(BigInteger unscaled, int scale) {
    if (scale <= 0) return unscaled.signum() == 0 ? "0" : unscaled + "0".repeat(Digits.checkScale(-(long) scale));
    String sign = unscaled.signum() < 0 ? "-" : "";
    String digits = unscaled.abs().toString();
    int whole = digits.length() - scale;
    if (whole <= 0) return sign + "0." + "0".repeat(-whole) + digits;
    return sign + digits.substring(0, whole) + "." + digits.substring(whole);
  }

  /** With an exponent if the number needs one, which is then a multiple of `step`. */
  static String scientific(BigInteger unscaled, int scale, int step) {
    if (scale >= 0 && scale <= -SMALLEST_PLAIN_EXPONENT) return plain(unscaled, scale);
    long exponent = Digits.count(unscaled) - 1L - scale;
    if (scale >= 0 && exponent >= SMALLEST_PLAIN_EXPONENT) return plain(unscaled, scale);
    // Zero has no digits to put before the point, so its exponent goes up instead.
    exponent += unscaled.signum() == 0 ? Math.floorMod(-exponent, (long) step) : -Math.floorMod(exponent, (long) step);
    String mantissa = plain(unscaled, (int) (scale + exponent));
    return exponent == 0 ? mantissa : mantissa + (exponent > 0 ? "E+" : "E") + exponent;
  }
}
