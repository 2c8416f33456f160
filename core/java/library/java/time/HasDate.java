package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import shufflelab.time.Days;

/** The methods of everything that has a date. */
interface HasDate<T extends Temporal> extends Temporal {
  LocalDate toLocalDate();
  T plus(long amount, TemporalUnit unit);
  T minus(long amount, TemporalUnit unit);
  T with(TemporalField field, long value);

  default int getYear() { return toLocalDate().year; }
  default int getMonthValue() { return toLocalDate().month; }
  default Month getMonth() { return Month.of(getMonthValue()); }
  default int getDayOfMonth() { return toLocalDate().day; }
  default int getDayOfYear() { return (int) (toLocalDate().toEpochDay() - Days.of(getYear(), 1, 0)); }
  default DayOfWeek getDayOfWeek() { return DayOfWeek.of(Days.weekday(toLocalDate().toEpochDay())); }
  default T plusYears(long years) { return plus(years, ChronoUnit.YEARS); }
  default T plusMonths(long months) { return plus(months, ChronoUnit.MONTHS); }
  default T plusWeeks(long weeks) { return plus(weeks, ChronoUnit.WEEKS); }
  default T plusDays(long days) { return plus(days, ChronoUnit.DAYS); }
  default T minusYears(long years) { return minus(years, ChronoUnit.YEARS); }
  default T minusMonths(long months) { return minus(months, ChronoUnit.MONTHS); }
  default T minusWeeks(long weeks) { return minus(weeks, ChronoUnit.WEEKS); }
  default T minusDays(long days) { return minus(days, ChronoUnit.DAYS); }
  default T withYear(int year) { return with(ChronoField.YEAR, year); }
  default T withMonth(int month) { return with(ChronoField.MONTH_OF_YEAR, month); }
  default T withDayOfMonth(int day) { return with(ChronoField.DAY_OF_MONTH, day); }
  default T withDayOfYear(int day) { return with(ChronoField.DAY_OF_YEAR, day); }

  default ValueRange range(TemporalField field) {
    LocalDate date = toLocalDate();
    if (field == ChronoField.DAY_OF_MONTH) return ValueRange.of(1, date.lengthOfMonth());
    if (field == ChronoField.DAY_OF_YEAR) return ValueRange.of(1, date.lengthOfYear());
    if (field == ChronoField.ALIGNED_WEEK_OF_MONTH) return ValueRange.of(1, (date.lengthOfMonth() + 6) / 7);
    if (field == ChronoField.YEAR_OF_ERA) return ValueRange.of(1, Year.MAX_VALUE + (date.year > 0 ? 0 : 1));
    return Temporal.super.range(field);
  }
}
