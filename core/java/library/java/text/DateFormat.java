package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import shufflelab.time.DateNames;

/** Turns dates into text and back. */
public abstract class DateFormat extends Format {
  public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;

  private static final int ABSENT = -1;

  protected Calendar calendar;

  protected DateFormat() {}

  public static final DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }
  public static final DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
  public static final DateFormat getDateInstance(int style) { return getDateInstance(style, defaultLocale()); }
  public static final DateFormat getDateInstance(int style, Locale locale) {
    return styled(check(style, "date"), ABSENT, locale);
  }
  public static final DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
  public static final DateFormat getTimeInstance(int style) { return getTimeInstance(style, defaultLocale()); }
  public static final DateFormat getTimeInstance(int style, Locale locale) {
    return styled(ABSENT, check(style, "time"), locale);
  }
  public static final DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }

  public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
    return getDateTimeInstance(dateStyle, timeStyle, defaultLocale());
  }

  public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
    return styled(check(dateStyle, "date"), check(timeStyle, "time"), locale);
  }

  static Locale defaultLocale() { return Locale.getDefault(Locale.Category.FORMAT); }

  private static int check(int style, String part) {
    if (style < FULL || style > SHORT) throw new IllegalArgumentException("Illegal " + part + " style " + style);
    return style;
  }

  private static DateFormat styled(int dateStyle, int timeStyle, Locale locale) {
    return new SimpleDateFormat(DateNames.of(locale).pattern(dateStyle, timeStyle), locale);
  }

  public abstract StringBuffer format(Date date, StringBuffer out, FieldPosition position);
  public abstract Date parse(String text, ParsePosition position);

  public final String format(Date date) { return format(date, new StringBuffer(32), null).toString(); }

  public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (value instanceof Date date) return format(date, out, position);
    if (value instanceof Number millis) return format(new Date(millis.longValue()), out, position);
    throw new IllegalArgumentException("Cannot format given Object as a Date");
  }

  public Date parse(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Date date = parse(text, position);
    if (position.index == 0) throw new ParseException("Unparseable date: \"" + text + "\"", position.errorIndex);
    return date;
  }

  public Object parseObject(String text, ParsePosition position) { return parse(text, position); }
  public Calendar getCalendar() { return calendar; }
  public void setCalendar(Calendar calendar) { this.calendar = calendar; }
  public TimeZone getTimeZone() { return calendar.getTimeZone(); }
  public void setTimeZone(TimeZone zone) { calendar.setTimeZone(zone); }
  public boolean isLenient() { return calendar.isLenient(); }
  public void setLenient(boolean lenient) { calendar.setLenient(lenient); }

  public Object clone() {
    DateFormat copy = (DateFormat) super.clone();
    copy.calendar = (Calendar) calendar.clone();
    return copy;
  }
}
