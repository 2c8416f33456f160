package java.math;

/** Integers seen as decimal digits. */
final class Digits {
  /** Enough for the exact value of a double of ordinary size. */
  private static final BigInteger[] POWERS = new BigInteger[80];

  private Digits() {}

  static BigInteger powerOfTen(int exponent) {
    if (exponent >= POWERS.length) return BigInteger.TEN.pow(exponent);
    if (POWERS[exponent] == null) POWERS[exponent] = BigInteger.TEN.pow(exponent);
    return POWERS[exponent];
  }

  static BigInteger appendZeros(BigInteger value, long count) {
    if (count == 0 || value.signum() == 0) return value;
    return value.multiply(powerOfTen(checkScale(count)));
  }

  static int count(BigInteger value) {
    BigInteger magnitude = value.abs();
    // The number of bits leaves two possibilities.
    int fewest = (int) ((magnitude.bitLength() - 1) * 0.30102999566398) + 1;
    return magnitude.compareTo(powerOfTen(fewest)) < 0 ? fewest : fewest + 1;
  }

  static BigInteger divide(BigInteger dividend, BigInteger divisor, RoundingMode mode) {
    BigInteger quotient = dividend.divide(divisor);
    BigInteger rest = dividend.remainder(divisor);
    if (rest.signum() == 0) return quotient;
    int sign = dividend.signum() * divisor.signum();
    int againstHalf = rest.add(rest).abs().compareTo(divisor.abs());
    boolean awayFromZero =
        switch (mode) {
          case UP -> true;
          case DOWN -> false;
          case CEILING -> sign > 0;
          case FLOOR -> sign < 0;
          case HALF_UP -> againstHalf >= 0;
          case HALF_DOWN -> againstHalf > 0;
          case HALF_EVEN -> againstHalf > 0 || againstHalf == 0 && (quotient.intValue() & 1) != 0;
          case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
    return awayFromZero ? quotient.add(BigInteger.valueOf(sign)) : quotient;
  }

  static int checkScale(long scale) {
    if ((int) scale != scale) throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
    return (int) scale;
  }
}
