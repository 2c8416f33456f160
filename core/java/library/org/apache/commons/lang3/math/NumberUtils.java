package org.apache.commons.lang3.math;

import java.math.BigDecimal;
import java.math.RoundingMode;
import shufflelab.commons.Numbers;

/** Number functions that accept null. */
public class NumberUtils extends Numbers {
  public static final Integer INTEGER_TWO = 2;
  public static final Long LONG_INT_MAX_VALUE = (long) Integer.MAX_VALUE;
  public static final Long LONG_INT_MIN_VALUE = (long) Integer.MIN_VALUE;

  public NumberUtils() {}

  public static int compare(byte a, byte b) { return a - b; }
  public static int compare(short a, short b) { return Integer.compare(a, b); }
  public static int compare(int a, int b) { return Integer.compare(a, b); }
  public static int compare(long a, long b) { return Long.compare(a, b); }
  public static Long createLong(String text) { return text == null ? null : Long.decode(text); }
  public static double toDouble(BigDecimal value) { return toDouble(value, 0); }

  public static double toDouble(BigDecimal value, double fallback) {
    return value == null ? fallback : value.doubleValue();
  }

  public static boolean isNumber(String text) { return isCreatable(text); }

  public static boolean isParsable(String text) {
    return text != null && text.matches("-?(\\p{javaDigit}*\\.)?\\p{javaDigit}+");
  }

  public static boolean isCreatable(String text) {
    if (text == null) return false;
    if (text.matches("[-+]?0[xX0-9][^.]*")) return text.matches("[-+]?0([xX]\\p{XDigit}+|[0-7]+)");
    return text.matches("[-+]?(" + DECIMAL + ")");
  }

  public static BigDecimal toScaledBigDecimal(BigDecimal value) { return toScaledBigDecimal(value, 2, null); }
  public static BigDecimal toScaledBigDecimal(Double value) { return toScaledBigDecimal(value, 2, null); }
  public static BigDecimal toScaledBigDecimal(Float value) { return toScaledBigDecimal(value, 2, null); }
  public static BigDecimal toScaledBigDecimal(String value) { return toScaledBigDecimal(value, 2, null); }

  public static BigDecimal toScaledBigDecimal(BigDecimal value, int scale, RoundingMode mode) {
    return value == null ? BigDecimal.ZERO : value.setScale(scale, mode == null ? RoundingMode.HALF_EVEN : mode);
  }

  public static BigDecimal toScaledBigDecimal(Double value, int scale, RoundingMode mode) {
    return value == null ? BigDecimal.ZERO : toScaledBigDecimal(BigDecimal.valueOf(value), scale, mode);
  }

  public static BigDecimal toScaledBigDecimal(Float value, int scale, RoundingMode mode) {
    return value == null ? BigDecimal.ZERO : toScaledBigDecimal(BigDecimal.valueOf(value), scale, mode);
  }

  public static BigDecimal toScaledBigDecimal(String value, int scale, RoundingMode mode) {
    return toScaledBigDecimal(createBigDecimal(value), scale, mode);
  }
}
