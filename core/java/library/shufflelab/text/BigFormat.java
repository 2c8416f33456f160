package shufflelab.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The digits of a BigInteger or BigDecimal for Formatter. Null means that the argument is something else. */
public final class BigFormat {
  private BigFormat() {}

  /** With its sign. */
  public static String integer(Object argument, int radix) {
    return argument instanceof BigInteger value ? value.toString(radix) : null;
  }

  /** The magnitude, for the conversions %e, %f and %g. */
  public static String decimal(Object argument, char conversion, int precision) {
    if (!(argument instanceof BigDecimal signed)) return null;
    BigDecimal value = signed.abs();
    if (conversion == 'f') return fixed(value, precision);
    int fractionDigits = conversion == 'g' ? Math.max(precision - 1, 0) : precision;
    value = value.round(new MathContext(fractionDigits + 1));
    int exponent = value.precision() - value.scale() - 1;
    if (conversion == 'g' && (value.equals(BigDecimal.ZERO)
        || value.signum() != 0 && FloatFormat.prefersFixed(exponent, fractionDigits))) {
      return fixed(value, fractionDigits - exponent);
    }
    return fixed(value.scaleByPowerOfTen(-exponent), fractionDigits) + FloatFormat.exponentText(exponent);
  }

  private static String fixed(BigDecimal value, int fractionDigits) {
    return value.setScale(fractionDigits, RoundingMode.HALF_UP).toPlainString();
  }
}
