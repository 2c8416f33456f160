package java.math;

import java.util.Objects;

/** A decimal number of any size: an integer, of whose digits the last `scale` follow the point. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
  public static final BigDecimal ZERO = new BigDecimal(0);
  public static final BigDecimal ONE = new BigDecimal(1);
  public static final BigDecimal TWO = new BigDecimal(2);
  public static final BigDecimal TEN = new BigDecimal(10);

  @Deprecated public static final int ROUND_UP = 0;
  @Deprecated public static final int ROUND_DOWN = 1;
  @Deprecated public static final int ROUND_CEILING = 2;
  @Deprecated public static final int ROUND_FLOOR = 3;
  @Deprecated public static final int ROUND_HALF_UP = 4;
  @Deprecated public static final int ROUND_HALF_DOWN = 5;
  @Deprecated public static final int ROUND_HALF_EVEN = 6;
  @Deprecated public static final int ROUND_UNNECESSARY = 7;

  private static final int MAX_EXPONENT = 999_999_999;

  private final BigInteger unscaled;
  private final int scale;

  public BigDecimal(BigInteger unscaledValue, int scale) {
    this.unscaled = Objects.requireNonNull(unscaledValue);
    this.scale = scale;
  }

  public BigDecimal(BigInteger unscaledValue, int scale, MathContext context) {
    this(new BigDecimal(unscaledValue, scale).round(context));
  }

  public BigDecimal(BigInteger value) {
    this(value, 0);
  }

  public BigDecimal(BigInteger value, MathContext context) {
    this(value, 0, context);
  }

  public BigDecimal(int value) {
    this(BigInteger.valueOf(value), 0);
  }

  public BigDecimal(int value, MathContext context) {
    this(BigInteger.valueOf(value), 0, context);
  }

  public BigDecimal(long value) {
    this(BigInteger.valueOf(value), 0);
  }

  public BigDecimal(long value, MathContext context) {
    this(BigInteger.valueOf(value), 0, context);
  }

  public BigDecimal(double value) {
    this(exactValueOf(value));
  }

  public BigDecimal(double value, MathContext context) {
    this(exactValueOf(value).round(context));
  }

  public BigDecimal(String text) {
    this(text.toCharArray());
  }

  public BigDecimal(String text, MathContext context) {
    this(text.toCharArray(), context);
  }

  public BigDecimal(char[] text) {
    this(text, 0, text.length);
  }

  public BigDecimal(char[] text, MathContext context) {
    this(text, 0, text.length, context);
  }

  public BigDecimal(char[] text, int offset, int length) {
    this(DecimalText.parse(text, offset, length));
  }

  public BigDecimal(char[] text, int offset, int length, MathContext context) {
    this(DecimalText.parse(text, offset, length).round(context));
  }

  private BigDecimal(BigDecimal value) {
    unscaled = value.unscaled;
    scale = value.scale;
  }

  public static BigDecimal valueOf(long value) {
    return valueOf(value, 0);
  }

  public static BigDecimal valueOf(long unscaledValue, int scale) {
    return new BigDecimal(BigInteger.valueOf(unscaledValue), scale);
  }

  public static BigDecimal valueOf(double value) {
    return new BigDecimal(Double.toString(value));
  }

  public BigDecimal add(BigDecimal other) {
    int common = Math.max(scale, other.scale);
    return new BigDecimal(unscaledAt(common).add(other.unscaledAt(common)), common);
  }

  public BigDecimal add(BigDecimal other, MathContext context) {
    return standInBeside(other, context).add(other.standInBeside(this, context)).round(context);
  }

  public BigDecimal subtract(BigDecimal other) {
    return add(other.negate());
  }

  public BigDecimal subtract(BigDecimal other, MathContext context) {
    return add(other.negate(), context);
  }

  public BigDecimal multiply(BigDecimal other) {
    return of(unscaled.multiply(other.unscaled), (long) scale + other.scale);
  }

  public BigDecimal multiply(BigDecimal other, MathContext context) {
    return multiply(other).round(context);
  }

  public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
    Objects.requireNonNull(mode);
    long shift = (long) scale + divisor.scale - this.scale;
    BigInteger top = Digits.appendZeros(unscaled, Math.max(shift, 0));
    BigInteger bottom = Digits.appendZeros(divisor.unscaled, Math.max(-shift, 0));
    // Java divides longs where it can, which shows in the message.
    if (bottom.signum() == 0 && Math.abs(shift) <= 18 && top.abs().bitLength() < 64) {
      throw new ArithmeticException("/ by zero");
    }
    return new BigDecimal(Digits.divide(top, bottom, mode), scale);
  }

  public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
    return divide(divisor, scale, mode);
  }

  @Deprecated
  public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
    return divide(divisor, scale, modeOf(mode));
  }

  @Deprecated
  public BigDecimal divide(BigDecimal divisor, int mode) {
    return divide(divisor, scale, modeOf(mode));
  }

  public BigDecimal divide(BigDecimal divisor) {
    checkDivisor(divisor);
    // If the quotient ends, it needs no more extra digits than the divisor has factors 2 or 5.
    int extra = divisor.unscaled.abs().bitLength();
    BigInteger[] division = Digits.appendZeros(unscaled, extra).divideAndRemainder(divisor.unscaled);
    if (division[1].signum() != 0) {
      throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
    }
    long preferred = (long) scale - divisor.scale;
    return trimmed(division[0], preferred + extra, preferred);
  }

  public BigDecimal divide(BigDecimal divisor, MathContext context) {
    if (context.precision == 0 || signum() == 0) return divide(divisor);
    checkDivisor(divisor);
    int digits = precision();
    int divisorDigits = divisor.precision();
    boolean leadsHigher =
        new BigDecimal(unscaled.abs(), digits).compareTo(of(divisor.unscaled.abs(), divisorDigits)) >= 0;
    long preferred = (long) scale - divisor.scale;
    int fullScale = Digits.checkScale(preferred + context.precision - digits + divisorDigits - (leadsHigher ? 1 : 0));
    BigDecimal quotient = divide(divisor, fullScale, context.roundingMode).round(context);
    boolean isExact = quotient.multiply(divisor).compareTo(this) == 0;
    return isExact ? trimmed(quotient.unscaled, quotient.scale, preferred) : quotient;
  }

  public BigDecimal divideToIntegralValue(BigDecimal divisor) {
    return divideToIntegralValue(divisor, MathContext.UNLIMITED);
  }

  public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
    checkDivisor(divisor);
    long preferred = (long) scale - divisor.scale;
    BigDecimal quotient = divide(divisor, 0, RoundingMode.DOWN);
    if (context.precision > 0 && trimmed(quotient.unscaled, 0, Integer.MIN_VALUE).precision() > context.precision) {
      throw new ArithmeticException("Division impossible");
    }
    return quotient.nearScale(preferred, context);
  }

  public BigDecimal remainder(BigDecimal divisor) {
    return divideAndRemainder(divisor)[1];
  }

  public BigDecimal remainder(BigDecimal divisor, MathContext context) {
    return divideAndRemainder(divisor, context)[1];
  }

  public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
    return divideAndRemainder(divisor, MathContext.UNLIMITED);
  }

  public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext context) {
    BigDecimal quotient = divideToIntegralValue(divisor, context);
    return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))};
  }

  public BigDecimal sqrt(MathContext context) {
    if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
    // The integer root gets a digit more than is wanted, from an even number of decimals.
    long extra = 2L * (context.precision + 1) + (scale & 1);
    BigInteger[] root = Digits.appendZeros(unscaled, extra).sqrtAndRemainder();
    long rootScale = (scale + extra) / 2;
    BigDecimal result;
    if (root[1].signum() == 0) {
      result = of(root[0], rootScale);
    } else {
      // A last digit 1 stands for the endless rest.
      result = of(root[0].multiply(BigInteger.TEN).add(BigInteger.ONE), rootScale + 1);
    }
    boolean mustBeExact = context.precision == 0 || context.roundingMode == RoundingMode.UNNECESSARY;
    result = result.round(mustBeExact ? new MathContext(context.precision, RoundingMode.DOWN) : context);
    if (mustBeExact && result.multiply(result).compareTo(this) != 0) {
      throw new ArithmeticException("Computed square root not exact.");
    }
    return result.nearScale(scale / 2, context);
  }

  public BigDecimal pow(int exponent) {
    if (exponent < 0 || exponent > MAX_EXPONENT) throw new ArithmeticException("Invalid operation");
    return of(unscaled.pow(exponent), (long) scale * exponent);
  }

  /** As ANSI X3.274 says: squares and multiplies with a few digits to spare, rounding at each step. */
  public BigDecimal pow(int exponent, MathContext context) {
    if (context.precision == 0) return pow(exponent);
    if (exponent == 0) return ONE;
    int count = Math.abs(exponent);
    int countDigits = Integer.toString(count).length();
    if (count < 0 || count > MAX_EXPONENT || countDigits > context.precision) {
      throw new ArithmeticException("Invalid operation");
    }
    MathContext working = new MathContext(context.precision + countDigits + 1, context.roundingMode);
    BigDecimal power = ONE;
    for (int bit = Integer.highestOneBit(count); bit != 0; bit >>= 1) {
      power = power.multiply(power, working);
      if ((count & bit) != 0) power = power.multiply(this, working);
    }
    return (exponent < 0 ? ONE.divide(power, working) : power).round(context);
  }

  public BigDecimal abs() {
    return signum() < 0 ? negate() : this;
  }

  public BigDecimal abs(MathContext context) {
    return abs().round(context);
  }

  public BigDecimal negate() {
    return new BigDecimal(unscaled.negate(), scale);
  }

  public BigDecimal negate(MathContext context) {
    return negate().round(context);
  }

  public BigDecimal plus() {
    return this;
  }

  public BigDecimal plus(MathContext context) {
    return round(context);
  }

  public BigDecimal round(MathContext context) {
    int excess = context.precision == 0 ? 0 : precision() - context.precision;
    if (excess <= 0) return this;
    // Rounding 999 up adds a digit.
    return setScale(Digits.checkScale((long) scale - excess), context.roundingMode).round(context);
  }

  public BigDecimal setScale(int newScale, RoundingMode mode) {
    Objects.requireNonNull(mode);
    if (newScale >= scale || signum() == 0) return new BigDecimal(unscaledAt(newScale), newScale);
    BigInteger dropped = Digits.powerOfTen(Digits.checkScale((long) scale - newScale));
    return new BigDecimal(Digits.divide(unscaled, dropped, mode), newScale);
  }

  @Deprecated
  public BigDecimal setScale(int newScale, int mode) {
    return setScale(newScale, modeOf(mode));
  }

  public BigDecimal setScale(int newScale) {
    return setScale(newScale, RoundingMode.UNNECESSARY);
  }

  public BigDecimal movePointLeft(int places) {
    return movePoint(places);
  }

  public BigDecimal movePointRight(int places) {
    return movePoint(-(long) places);
  }

  public BigDecimal scaleByPowerOfTen(int exponent) {
    return of(unscaled, (long) scale - exponent);
  }

  public BigDecimal stripTrailingZeros() {
    return signum() == 0 ? ZERO : trimmed(unscaled, scale, Long.MIN_VALUE);
  }

  public BigDecimal ulp() {
    return new BigDecimal(BigInteger.ONE, scale);
  }

  public int signum() {
    return unscaled.signum();
  }

  public int scale() {
    return scale;
  }

  public int precision() {
    return Digits.count(unscaled);
  }

  public BigInteger unscaledValue() {
    return unscaled;
  }

  public int compareTo(BigDecimal other) {
    if (scale == other.scale) return unscaled.compareTo(other.unscaled);
    int sign = signum();
    if (sign != other.signum() || sign == 0) return Integer.compare(sign, other.signum());
    int bySize = Long.compare(wholeDigits(), other.wholeDigits());
    return bySize != 0 ? sign * bySize : subtract(other).signum();
  }

  public BigDecimal min(BigDecimal other) {
    return compareTo(other) <= 0 ? this : other;
  }

  public BigDecimal max(BigDecimal other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public boolean equals(Object other) {
    return other instanceof BigDecimal that && scale == that.scale && unscaled.equals(that.unscaled);
  }

  public int hashCode() {
    return 31 * unscaled.hashCode() + scale;
  }

  public String toString() {
    return DecimalText.scientific(unscaled, scale, 1);
  }

  public String toEngineeringString() {
    return DecimalText.scientific(unscaled, scale, 3);
  }

  public String toPlainString() {
    return DecimalText.plain(unscaled, scale);
  }

  public BigInteger toBigInteger() {
    return wholeDigits() <= 0 ? BigInteger.ZERO : setScale(0, RoundingMode.DOWN).unscaled;
  }

  public BigInteger toBigIntegerExact() {
    return setScale(0).unscaled;
  }

  public int intValue() {
    return (int) longValue();
  }

  /** A multiple of 10^64 has no bits among the lowest 64. */
  public long longValue() {
    return scale <= -64 ? 0 : toBigInteger().longValue();
  }

  public float floatValue() {
    return Float.parseFloat(unscaled + "E" + -(long) scale);
  }

  public double doubleValue() {
    // Dividing two exact doubles rounds once, and so correctly.
    if (scale >= 0 && scale <= 18 && unscaled.bitLength() < 53) {
      return unscaled.doubleValue() / Digits.powerOfTen(scale).doubleValue();
    }
    return Double.parseDouble(unscaled + "E" + -(long) scale);
  }

  public long longValueExact() {
    return exactly(64);
  }

  public int intValueExact() {
    return (int) exactly(32);
  }

  public short shortValueExact() {
    return (short) exactly(16);
  }

  public byte byteValueExact() {
    return (byte) exactly(8);
  }

  private long exactly(int bits) {
    if (signum() == 0) return 0;
    if (wholeDigits() <= 0) throw new ArithmeticException("Rounding necessary");
    BigInteger whole = wholeDigits() > 19 ? null : toBigIntegerExact();
    if (whole == null || whole.bitLength() >= bits) throw new ArithmeticException("Overflow");
    return whole.longValue();
  }

  /** The digits before the point, or minus the zeros that follow it. */
  private long wholeDigits() {
    return (long) precision() - scale;
  }

  private BigInteger unscaledAt(int largerScale) {
    return Digits.appendZeros(unscaled, (long) largerScale - scale);
  }

  /** A term far below the digits of the rounded sum counts only by its sign, so the zeros between can be spared. */
  private BigDecimal standInBeside(BigDecimal other, MathContext context) {
    if (context.precision == 0 || other.signum() == 0) return this;
    long negligibleScale = Math.max(other.scale, context.precision - other.wholeDigits()) + 3;
    return -wholeDigits() >= negligibleScale ? of(BigInteger.valueOf(signum()), negligibleScale) : this;
  }

  private BigDecimal movePoint(long placesLeft) {
    BigDecimal moved = of(unscaled, scale + placesLeft);
    return moved.scale < 0 ? moved.setScale(0) : moved;
  }

  /** The same value, with a scale as near to the preferred one as the context's precision allows. */
  private BigDecimal nearScale(long preferred, MathContext context) {
    BigDecimal result = trimmed(unscaled, scale, preferred);
    return (result.scale < preferred ? result.setScale(Digits.checkScale(preferred)) : result).round(context);
  }

  private void checkDivisor(BigDecimal divisor) {
    if (divisor.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
  }

  /** Drops trailing zeros, but not below the lowest scale. Zero takes that scale. */
  private static BigDecimal trimmed(BigInteger unscaled, long scale, long lowestScale) {
    if (unscaled.signum() == 0) return of(unscaled, lowestScale);
    for (; scale > lowestScale && unscaled.remainder(BigInteger.TEN).signum() == 0; scale--) {
      unscaled = unscaled.divide(BigInteger.TEN);
    }
    return of(unscaled, scale);
  }

  /** Zero cannot overflow: it takes the nearest scale that there is. */
  private static BigDecimal of(BigInteger unscaled, long scale) {
    if (unscaled.signum() == 0) scale = Math.max(Integer.MIN_VALUE, Math.min(scale, Integer.MAX_VALUE));
    return new BigDecimal(unscaled, Digits.checkScale(scale));
  }

  private static BigDecimal exactValueOf(double value) {
    if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
    if (value == 0) return ZERO;
    long bits = Double.doubleToLongBits(value);
    int biased = (int) (bits >> 52 & 0x7FF);
    long fraction = bits & (1L << 52) - 1 | (biased == 0 ? 0 : 1L << 52);
    int zeros = Long.numberOfTrailingZeros(fraction);
    BigInteger odd = BigInteger.valueOf((value < 0 ? -fraction : fraction) >> zeros);
    int twos = Math.max(biased, 1) - 1075 + zeros;
    if (twos >= 0) return new BigDecimal(odd.shiftLeft(twos), 0);
    return new BigDecimal(Digits.appendZeros(odd, -twos).shiftLeft(twos), -twos);
  }

  private static RoundingMode modeOf(int mode) {
    if (mode < ROUND_UP || mode > ROUND_UNNECESSARY) throw new IllegalArgumentException("Invalid rounding mode");
    return RoundingMode.valueOf(mode);
  }
}
