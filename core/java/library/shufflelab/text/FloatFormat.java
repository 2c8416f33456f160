package shufflelab.text;

/** The magnitude of a finite double for Formatter: the digits of Double.toString, rounded half up. */
public final class FloatFormat {
  private static final int HEX_FRACTION_DIGITS = 13;

  private FloatFormat() {}

  /** For the conversions %e, %f and %g. */
  public static String decimal(double value, char conversion, int precision) {
    if (conversion == 'f') return fixed(value, precision);
    int fractionDigits = conversion == 'g' ? Math.max(precision - 1, 0) : precision;
    int exponent = exponent(value, fractionDigits);
    if (conversion == 'g' && prefersFixed(exponent, fractionDigits)) return fixed(value, fractionDigits - exponent);
    return mantissa(value, fractionDigits) + exponentText(exponent);
  }

  /** Whether %g writes a number without an exponent. */
  static boolean prefersFixed(int exponent, int fractionDigits) { return exponent >= -4 && exponent <= fractionDigits; }

  static String exponentText(int exponent) {
    return (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
  }

  /** Without its "0x". A negative precision means as many digits as it takes. Ties round to even. */
  public static String hexadecimal(double value, int precision) {
    value = Math.abs(value);
    if (precision == 0) precision = 1;
    int scale = 0;
    if (value != 0 && precision > 0 && precision < HEX_FRACTION_DIGITS) {
      if (value < Double.MIN_NORMAL) {
        value *= 0x1p54;
        scale = -54;
      }
      scale += Math.getExponent(value);
      double unit = 1L << 4 * precision;
      value = Math.rint(Math.scalb(value, -Math.getExponent(value)) * unit) / unit;
    }
    String[] parts = Double.toHexString(value).substring(2).split("p");
    int missing = Math.max(precision - (parts[0].length() - 2), 0);
    return parts[0] + "0".repeat(missing) + "p" + (Integer.parseInt(parts[1]) + scale);
  }

  private static native String fixed(double value, int fractionDigits);

  // The two parts of scientific notation.
  private static native String mantissa(double value, int fractionDigits);
  private static native int exponent(double value, int fractionDigits);
}
