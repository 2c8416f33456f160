package shufflelab.commons;

import java.text.ParseException;
import java.text.ParsePosition;
import java.util.Calendar;
import java.util.Date;

/** What commons-lang's and commons-lang3's DateUtils share. They inherit it. */
public abstract class Dates {
  public static final long MILLIS_PER_SECOND = 1000;
  public static final long MILLIS_PER_MINUTE = 60 * MILLIS_PER_SECOND;
  public static final long MILLIS_PER_HOUR = 60 * MILLIS_PER_MINUTE;
  public static final long MILLIS_PER_DAY = 24 * MILLIS_PER_HOUR;

  public static Date addYears(Date date, int amount) { return shifted(date, Calendar.YEAR, amount); }
  public static Date addMonths(Date date, int amount) { return shifted(date, Calendar.MONTH, amount); }
  public static Date addWeeks(Date date, int amount) { return shifted(date, Calendar.WEEK_OF_YEAR, amount); }
  public static Date addDays(Date date, int amount) { return shifted(date, Calendar.DAY_OF_MONTH, amount); }
  public static Date addHours(Date date, int amount) { return shifted(date, Calendar.HOUR_OF_DAY, amount); }
  public static Date addMinutes(Date date, int amount) { return shifted(date, Calendar.MINUTE, amount); }
  public static Date addSeconds(Date date, int amount) { return shifted(date, Calendar.SECOND, amount); }
  public static Date addMilliseconds(Date date, int amount) { return shifted(date, Calendar.MILLISECOND, amount); }
  public static boolean isSameInstant(Date a, Date b) { return a.getTime() == b.getTime(); }
  public static boolean isSameDay(Date a, Date b) { return isSameDay(toCalendar(a), toCalendar(b)); }

  public static boolean isSameDay(Calendar a, Calendar b) {
    return a.get(Calendar.ERA) == b.get(Calendar.ERA) && a.get(Calendar.YEAR) == b.get(Calendar.YEAR)
        && a.get(Calendar.DAY_OF_YEAR) == b.get(Calendar.DAY_OF_YEAR);
  }

  public static Calendar toCalendar(Date date) {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(date);
    return calendar;
  }

  public static Date parseDate(String text, String... patterns) throws ParseException {
    for (String pattern : patterns) {
      ParsePosition position = new ParsePosition(0);
      Date date = DateText.formatOf(pattern).parse(text, position);
      if (date != null && position.getIndex() == text.length()) return date;
    }
    throw new ParseException("Unable to parse the date: " + text, -1);
  }

  private static Date shifted(Date date, int field, int amount) {
    Calendar calendar = toCalendar(date);
    calendar.add(field, amount);
    return calendar.getTime();
  }
}
