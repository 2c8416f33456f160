package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import shufflelab.time.Digits;
import shufflelab.time.Problems;

/** A month of a year. */
public final class YearMonth extends DatePrefix<YearMonth> {
  private YearMonth(LocalDate first) { super(first); }

  public static YearMonth now() { return from(LocalDate.now()); }
  public static YearMonth now(ZoneId zone) { return from(LocalDate.now(zone)); }
  public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }
  public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }
  public static YearMonth parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("uuuu-MM")); }
  public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
    return formatter.parse(text, YearMonth::from);
  }

  public static YearMonth from(TemporalAccessor temporal) {
    Problems.require(temporal, ChronoField.YEAR, ChronoField.MONTH_OF_YEAR, "YearMonth");
    return of(temporal.get(ChronoField.YEAR), temporal.get(ChronoField.MONTH_OF_YEAR));
  }

  YearMonth startingOn(LocalDate date) { return new YearMonth(date); }
  YearMonth convert(Temporal temporal) { return from(temporal); }
  boolean has(ChronoField field) { return field.isDateBased() && field.compareTo(ChronoField.MONTH_OF_YEAR) >= 0; }
  boolean has(ChronoUnit unit) { return unit.isDateBased() && unit.compareTo(ChronoUnit.MONTHS) >= 0; }

  public int getYear() { return first.year; }
  public int getMonthValue() { return first.month; }
  public Month getMonth() { return first.getMonth(); }
  public boolean isLeapYear() { return first.isLeapYear(); }
  public boolean isValidDay(int day) { return day >= 1 && day <= lengthOfMonth(); }
  public int lengthOfMonth() { return first.lengthOfMonth(); }
  public int lengthOfYear() { return first.lengthOfYear(); }
  public YearMonth withYear(int year) { return of(year, first.month); }
  public YearMonth withMonth(int month) { return of(first.year, month); }
  public YearMonth plusMonths(long months) { return plus(months, ChronoUnit.MONTHS); }
  public YearMonth minusMonths(long months) { return minus(months, ChronoUnit.MONTHS); }
  public LocalDate atDay(int day) { return first.withDayOfMonth(day); }
  public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }
  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.PROLEPTIC_MONTH, valueOf(ChronoField.PROLEPTIC_MONTH));
  }
  public int hashCode() { return first.year ^ first.month << 27; }
  public String toString() { return Digits.padded(first.year, 4) + "-" + Digits.padded(first.month, 2); }
}
