package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** A magnitude as 0.digits times a power of ten, to be rounded for display. */
final class DecimalDigits {
  /** Without leading or trailing zeros; empty for zero. */
  String digits;
  /** How many digits stand before the point. */
  int point;
  /** The double of which the digits are only the shortest name; 0 if they are exact. */
  private double approximated;

  DecimalDigits(String unscaled, int scale) { set(unscaled, unscaled.length() - scale); }

  static DecimalDigits of(double magnitude) {
    if (magnitude >= 0x1p53 && magnitude < 0x1p63) return ofLarge(magnitude);
    String text = Double.toString(magnitude);
    int mark = text.indexOf('E');
    int end = mark < 0 ? text.length() : mark;
    int dot = text.indexOf('.');
    int exponent = mark < 0 ? 0 : Integer.parseInt(text.substring(mark + 1));
    DecimalDigits result =
        new DecimalDigits(text.substring(0, dot) + text.substring(dot + 1, end), end - dot - 1 - exponent);
    result.approximated = magnitude;
    return result;
  }

  /** DecimalFormat shows more of such a number's digits than Double.toString does. */
  private static DecimalDigits ofLarge(double magnitude) {
    int spareBits = Math.getExponent(magnitude) - 54;
    long unit = spareBits >= 7 ? 100 : spareBits >= 4 ? 10 : 1;
    return new DecimalDigits(Long.toString(((long) magnitude + unit / 2) / unit * unit), 0);
  }

  private void set(String text, int newPoint) {
    int start = 0;
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == '0') end--;
    while (start < end && text.charAt(start) == '0') start++;
    digits = text.substring(start, end);
    point = end == 0 ? 0 : newPoint - start;
  }

  /** Keeps `count` digits. */
  void round(int count, RoundingMode mode, boolean isNegative) {
    if (count >= digits.length()) return;
    // Java drops a number far below the last place, whatever the mode.
    if (count < 0 || !roundsUp(count, mode, isNegative)) {
      set(digits.substring(0, Math.max(count, 0)), point);
      return;
    }
    int last = count - 1;
    while (last >= 0 && digits.charAt(last) == '9') last--;
    if (last < 0) {
      set("1", point + 1);
    } else {
      set(digits.substring(0, last) + (char) (digits.charAt(last) + 1), point);
    }
  }

  private boolean roundsUp(int count, RoundingMode mode, boolean isNegative) {
    return switch (mode) {
      case UP -> true;
      case DOWN -> false;
      case CEILING -> !isNegative;
      case FLOOR -> isNegative;
      case UNNECESSARY ->
          throw new ArithmeticException("Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
      default -> {
        int side = digits.substring(count).compareTo("5");
        if (side == 0 && approximated != 0) side = sideOfTie(count);
        boolean isOdd = count > 0 && digits.charAt(count - 1) % 2 == 1;
        yield side > 0 || side == 0 && (mode == RoundingMode.HALF_UP || mode == RoundingMode.HALF_EVEN && isOdd);
      }
    };
  }

  /** Whether the double lies above or below digits that end in a tie. */
  private int sideOfTie(int count) {
    // Java takes a lone 5 that it writes as "5.0E-4" for an exact tie.
    if (count == 0 && approximated < 1e-3) return 0;
    return new BigDecimal(approximated).compareTo(new BigDecimal("0." + digits + "E" + point));
  }

  /** The digits from one index to another, with zeros outside the significant ones. */
  String slice(int from, int to) {
    if (from >= to) return "";
    int length = digits.length();
    if (from >= 0 && to <= length) return digits.substring(from, to);
    if (to <= 0 || from >= length) return "0".repeat(to - from);
    return "0".repeat(Math.max(-from, 0)) + digits.substring(Math.max(from, 0), Math.min(to, length))
        + "0".repeat(Math.max(to - length, 0));
  }
}
