package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import shufflelab.time.DateNames;
import shufflelab.time.Problems;

/** The days of the week. */
public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
  MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

  private static final DayOfWeek[] ALL = values();

  public static DayOfWeek of(int day) {
    if (day < 1 || day > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + day);
    return ALL[day - 1];
  }

  public static DayOfWeek from(TemporalAccessor temporal) { return of(temporal.get(ChronoField.DAY_OF_WEEK)); }

  public int getValue() { return ordinal() + 1; }
  public String getDisplayName(TextStyle style, Locale locale) {
    return DateNames.of(locale).weekdays(style.ordinal() / 2)[ordinal()];
  }
  public DayOfWeek plus(long days) { return ALL[(int) (ordinal() + days % 7 + 7) % 7]; }
  public DayOfWeek minus(long days) { return plus(-(days % 7)); }
  public boolean isSupported(TemporalField field) { return field == ChronoField.DAY_OF_WEEK; }
  public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.DAY_OF_WEEK, getValue()); }

  public long getLong(TemporalField field) {
    if (!isSupported(field)) throw Problems.unsupported(field);
    return getValue();
  }
}
