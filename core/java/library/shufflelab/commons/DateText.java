package shufflelab.commons;

import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.TimeZone;

/** What commons-lang's and commons-lang3's DateFormatUtils share. They inherit it. */
public abstract class DateText {
  public static String format(long millis, String pattern) { return format(new Date(millis), pattern); }
  public static String format(Date date, String pattern) { return formatOf(pattern).format(date); }

  public static String format(long millis, String pattern, TimeZone zone) {
    return format(new Date(millis), pattern, zone);
  }

  public static String formatUTC(long millis, String pattern) { return formatUTC(new Date(millis), pattern); }

  public static String formatUTC(Date date, String pattern) {
    return format(date, pattern, TimeZone.getTimeZone("GMT"));
  }

  public static String format(Date date, String pattern, TimeZone zone) {
    SimpleDateFormat format = formatOf(pattern);
    if (zone != null) format.setTimeZone(zone);
    return format.format(date);
  }

  /** The libraries read a few patterns in their own way, each version differently. */
  static SimpleDateFormat formatOf(String pattern) {
    if (pattern.replaceAll("'[^']*'", " ").matches("(?s).*(ZZ|(?<!y)(y|yyy)(?!y)).*")) {
      throw new UnsupportedOperationException("ShuffleLab's commons-lang does not have ZZ, y or yyy, as in " + pattern);
    }
    return new SimpleDateFormat(pattern);
  }
}
