package org.apache.commons.lang.math;

import java.math.BigInteger;
import shufflelab.commons.Numbers;

/** Number functions that accept null. */
public class NumberUtils extends Numbers {
  public NumberUtils() {}

  public static int stringToInt(String text) { return toInt(text); }
  public static int stringToInt(String text, int fallback) { return toInt(text, fallback); }
  public static Long createLong(String text) { return text == null ? null : Long.valueOf(text); }
  public static BigInteger createBigInteger(String text) { return text == null ? null : new BigInteger(text); }
  public static int compare(double a, double b) { return Double.compare(a, b); }
  public static int compare(float a, float b) { return Float.compare(a, b); }

  public static boolean isNumber(String text) {
    return text != null && text.matches("-?(0x\\p{XDigit}+|(\\d+\\.|\\.\\d+|\\d+\\.\\d+)[lL]|" + DECIMAL + ")");
  }
}
