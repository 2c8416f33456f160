package java.sql;

import java.text.SimpleDateFormat;
import java.util.Locale;

/** The text of SQL's dates and times. */
final class SqlText {
  private SqlText() {}

  /** The numbers of "yyyy-m-d", or null. */
  static int[] date(String text) {
    String[] parts = text.split("-", 3);
    if (parts.length < 3 || parts[0].length() != 4 || !isShort(parts[1]) || !isShort(parts[2])) return null;
    int[] date = numbers(parts);
    return date[1] >= 1 && date[1] <= 12 && date[2] >= 1 && date[2] <= 31 ? date : null;
  }

  /** The numbers of "h:m:s", or null. */
  static int[] time(String text) {
    String[] parts = text.split(":", 3);
    return parts.length < 3 || parts[0].isEmpty() || parts[2].isEmpty() ? null : numbers(parts);
  }

  static String format(String pattern, java.util.Date date) {
    return new SimpleDateFormat(pattern, Locale.US).format(date);
  }

  private static boolean isShort(String part) { return part.length() == 1 || part.length() == 2; }

  private static int[] numbers(String[] parts) {
    return new int[] {Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2])};
  }
}
