package java.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Locale;
import java.util.Objects;
import shufflelab.time.DateNames;

/** The names in a locale's dates. */
public class DateFormatSymbols implements Serializable {
  final Locale locale;

  public DateFormatSymbols() { this(DateFormat.defaultLocale()); }
  public DateFormatSymbols(Locale locale) { this.locale = Objects.requireNonNull(locale); }

  public static final DateFormatSymbols getInstance() { return new DateFormatSymbols(); }
  public static final DateFormatSymbols getInstance(Locale locale) { return new DateFormatSymbols(locale); }

  public String[] getEras() { return DateNames.of(locale).eras(DateNames.SHORT).clone(); }
  public String[] getAmPmStrings() { return DateNames.of(locale).halfDays().clone(); }
  public String[] getMonths() { return months(DateNames.FULL); }
  public String[] getShortMonths() { return months(DateNames.SHORT); }
  public String[] getWeekdays() { return weekdays(DateNames.FULL); }
  public String[] getShortWeekdays() { return weekdays(DateNames.SHORT); }

  private String[] months(int width) {
    String[] names = Arrays.copyOf(DateNames.of(locale).months(width), Calendar.UNDECIMBER + 1);
    names[Calendar.UNDECIMBER] = "";
    return names;
  }

  private String[] weekdays(int width) {
    String[] names = DateNames.of(locale).weekdays(width);
    return new String[] {"", names[6], names[0], names[1], names[2], names[3], names[4], names[5]};
  }
}
