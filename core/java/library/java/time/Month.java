package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import shufflelab.time.DateNames;
import shufflelab.time.Days;
import shufflelab.time.Problems;

/** The months of the year. */
public enum Month implements TemporalAccessor, TemporalAdjuster {
  JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

  private static final Month[] ALL = values();

  public static Month of(int month) {
    if (month < 1 || month > 12) throw new DateTimeException("Invalid value for MonthOfYear: " + month);
    return ALL[month - 1];
  }

  public static Month from(TemporalAccessor temporal) { return of(temporal.get(ChronoField.MONTH_OF_YEAR)); }

  public int getValue() { return ordinal() + 1; }
  public String getDisplayName(TextStyle style, Locale locale) {
    return DateNames.of(locale).months(style.ordinal() / 2)[ordinal()];
  }
  public Month plus(long months) { return ALL[(int) (ordinal() + months % 12 + 12) % 12]; }
  public Month minus(long months) { return plus(-(months % 12)); }
  public int length(boolean isLeapYear) { return Days.monthLength(getValue(), isLeapYear); }
  public int minLength() { return length(false); }
  public int maxLength() { return length(true); }
  public int firstDayOfYear(boolean isLeapYear) {
    return LocalDate.of(isLeapYear ? 2000 : 2001, this, 1).getDayOfYear();
  }
  public Month firstMonthOfQuarter() { return ALL[ordinal() / 3 * 3]; }
  public boolean isSupported(TemporalField field) { return field == ChronoField.MONTH_OF_YEAR; }
  public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.MONTH_OF_YEAR, getValue()); }

  public long getLong(TemporalField field) {
    if (!isSupported(field)) throw Problems.unsupported(field);
    return getValue();
  }
}
