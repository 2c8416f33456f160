package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import shufflelab.time.Days;
import shufflelab.time.Problems;

/** A year. */
public final class Year extends DatePrefix<Year> {
  public static final int MIN_VALUE = -999_999_999;
  public static final int MAX_VALUE = 999_999_999;

  private Year(LocalDate first) { super(first); }

  public static Year now() { return from(LocalDate.now()); }
  public static Year now(ZoneId zone) { return from(LocalDate.now(zone)); }
  public static Year of(int year) { return new Year(LocalDate.of(year, 1, 1)); }
  public static Year parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("u")); }
  public static Year parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, Year::from); }
  public static boolean isLeap(long year) { return Days.isLeap(year); }

  public static Year from(TemporalAccessor temporal) {
    Problems.require(temporal, ChronoField.YEAR, ChronoField.YEAR, "Year");
    return of(temporal.get(ChronoField.YEAR));
  }

  Year startingOn(LocalDate date) { return new Year(date); }
  Year convert(Temporal temporal) { return from(temporal); }
  boolean has(ChronoField field) { return field.isDateBased() && field.compareTo(ChronoField.YEAR_OF_ERA) >= 0; }
  boolean has(ChronoUnit unit) { return unit.isDateBased() && unit.compareTo(ChronoUnit.YEARS) >= 0; }

  public int getValue() { return first.year; }
  public boolean isLeap() { return first.isLeapYear(); }
  public int length() { return first.lengthOfYear(); }
  public LocalDate atDay(int dayOfYear) { return first.withDayOfYear(dayOfYear); }
  public YearMonth atMonth(int month) { return YearMonth.of(first.year, month); }
  public YearMonth atMonth(Month month) { return YearMonth.of(first.year, month); }
  public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.YEAR, first.year); }
  public int hashCode() { return first.year; }
  public String toString() { return Integer.toString(first.year); }
}
