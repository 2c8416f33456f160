package shufflelab.time;

/** The numbers and offsets in the text of dates. */
public final class Digits {
  private Digits() {}

  /** With zeros after the sign, up to `width` digits. */
  public static String padded(long value, int width) {
    String text = Long.toString(value);
    if (value < 0) return "-" + padded(text.substring(1), width);
    return text.length() >= width ? text : padded(text, width);
  }

  private static String padded(String digits, int width) {
    int missing = width - digits.length();
    return missing <= 0 ? digits : (missing == 1 ? "0" : "0".repeat(missing)).concat(digits);
  }

  /** Nanoseconds as the digits after a point, without trailing zeros beyond `minimum` digits. */
  public static String fraction(int nanos, int minimum, int maximum) {
    String digits = padded(nanos, 9);
    while (maximum > minimum && digits.charAt(maximum - 1) == '0') maximum--;
    return digits.substring(0, maximum);
  }

  /** A sign and the hours, then the minutes and seconds as far as `parts` (1 to 3) goes. */
  public static String offset(int seconds, int parts, String separator) {
    int size = Math.abs(seconds);
    return (seconds < 0 ? "-" : "+") + padded(size / 3600, 2) + (parts > 1 ? separator + padded(size / 60 % 60, 2) : "")
        + (parts > 2 ? separator + padded(size % 60, 2) : "");
  }

  /** The value of exactly `count` ASCII digits, or -1. */
  public static int at(String text, int start, int count) {
    if (start + count > text.length()) return -1;
    int value = 0;
    for (int i = start; i < start + count; i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) return -1;
      value = value * 10 + digit;
    }
    return value;
  }

  /** The value of a digit of any script, or -1. */
  public static int of(char c) { return c > 127 ? Character.digit(c, 10) : c >= '0' && c <= '9' ? c - '0' : -1; }
}
