package java.math;

import java.io.Serializable;

/** A number of significant digits, where 0 means no limit, and the way to round to it. */
public final class MathContext implements Serializable {
  public static final MathContext UNLIMITED = new MathContext(0);
  public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
  public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
  public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

  private static final String PRECISION = "precision=";
  private static final String MODE = " roundingMode=";

  final int precision;
  final RoundingMode roundingMode;

  public MathContext(int precision) {
    this(precision, RoundingMode.HALF_UP);
  }

  public MathContext(int precision, RoundingMode roundingMode) {
    this.precision = checkPrecision(precision);
    if (roundingMode == null) throw new NullPointerException("null RoundingMode");
    this.roundingMode = roundingMode;
  }

  public MathContext(String text) {
    if (text == null) throw new NullPointerException("null String");
    int split = text.indexOf(MODE);
    if (!text.startsWith(PRECISION) || split < 0) throw new IllegalArgumentException("bad string format");
    int digits;
    try {
      digits = Integer.parseInt(text.substring(PRECISION.length(), split));
      roundingMode = RoundingMode.valueOf(text.substring(split + MODE.length()));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("bad string format");
    }
    precision = checkPrecision(digits);
  }

  public int getPrecision() {
    return precision;
  }

  public RoundingMode getRoundingMode() {
    return roundingMode;
  }

  public boolean equals(Object other) {
    return other instanceof MathContext that && precision == that.precision && roundingMode == that.roundingMode;
  }

  public int hashCode() {
    return precision + 59 * roundingMode.hashCode();
  }

  public String toString() {
    return PRECISION + precision + MODE + roundingMode;
  }

  private static int checkPrecision(int precision) {
    if (precision < 0) throw new IllegalArgumentException("Digits < 0");
    return precision;
  }
}
