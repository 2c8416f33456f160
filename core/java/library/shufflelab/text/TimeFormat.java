package shufflelab.text;

import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Calendar;
import java.util.Date;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.TimeZone;

/** Formatter's %t conversions, written with the patterns of the date formats. */
public final class TimeFormat {
  /** The conversions that one pattern expresses, and those patterns. */
  private static final String SIMPLE = "HIklMSLpzZaAbhBdejmYy";
  private static final String[] PATTERNS =
      "HH hh H h mm ss SSS a Z z EEE EEEE MMM MMM MMMM dd d DDD MM yyyy yy".split(" ");

  private final Object time;
  private final Locale locale;

  private TimeFormat(Object time, Locale locale) {
    this.time = time;
    this.locale = locale == null ? Locale.US : locale;
  }

  public static String format(Object argument, char field, Locale locale) {
    return new TimeFormat(argument instanceof Long millis ? new Date(millis) : argument, locale).write(field);
  }

  private String write(char field) {
    return switch (field) {
      case 'R' -> expand("H:M");
      case 'T' -> expand("H:M:S");
      case 'r' -> expand("I:M:S p").toUpperCase(locale);
      case 'D' -> expand("m/d/y");
      case 'F' -> expand("Y-m-d");
      case 'c' -> expand("a b d T Z Y");
      case 'p' -> part(field).toLowerCase(locale);
      case 'C' -> String.format("%02d", Integer.parseInt(write('Y')) / 100);
      default -> part(field);
    };
  }

  private String expand(String fields) {
    StringBuilder text = new StringBuilder();
    for (char c : fields.toCharArray()) text.append(Character.isLetter(c) ? write(c) : String.valueOf(c));
    return text.toString();
  }

  private String part(char field) {
    if (time instanceof Date date) return ofDate(date, TimeZone.getDefault(), field);
    if (time instanceof Calendar calendar) return ofDate(calendar.getTime(), calendar.getTimeZone(), field);
    try {
      if (time instanceof TemporalAccessor) return ofTemporal(field);
    } catch (DateTimeException e) {
      // The value lacks this field, which Java reports like an argument of the wrong type.
    }
    throw new IllegalFormatConversionException(field, time.getClass());
  }

  private String ofDate(Date date, TimeZone zone, char field) {
    if (field == 'Q') return String.valueOf(date.getTime());
    if (field == 's') return String.valueOf(date.getTime() / 1000);
    SimpleDateFormat format = new SimpleDateFormat(field == 'N' ? "SSS000000" : patternOf(field), locale);
    format.setTimeZone(zone);
    return format.format(date);
  }

  private String ofTemporal(char field) {
    TemporalAccessor temporal = (TemporalAccessor) time;
    if (field == 's') return String.valueOf(temporal.getLong(ChronoField.INSTANT_SECONDS));
    if (field == 'Q') {
      return String.valueOf(
          temporal.getLong(ChronoField.INSTANT_SECONDS) * 1000 + temporal.getLong(ChronoField.MILLI_OF_SECOND));
    }
    return DateTimeFormatter.ofPattern(field == 'N' ? "SSSSSSSSS" : patternOf(field), locale).format(temporal);
  }

  private static String patternOf(char field) { return PATTERNS[SIMPLE.indexOf(field)]; }
}
