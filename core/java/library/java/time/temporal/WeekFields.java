package java.time.temporal;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Locale;
import shufflelab.time.DateNames;
import shufflelab.time.Days;

/** A way to number weeks: the day on which they start, and how many days the first one needs. */
public final class WeekFields implements Serializable {
  private static final WeekFields[] MADE = new WeekFields[7 * 7];

  public static final WeekFields ISO = of(DayOfWeek.MONDAY, 4);
  public static final WeekFields SUNDAY_START = of(DayOfWeek.SUNDAY, 1);

  private final int first;
  private final int minimal;
  private final TemporalField dayOfWeek;
  private final TemporalField weekOfMonth;
  private final TemporalField weekOfYear;
  private final TemporalField weekOfWeekBasedYear;
  private final TemporalField weekBasedYear;

  private WeekFields(int first, int minimal) {
    this.first = first;
    this.minimal = minimal;
    String suffix = "[" + this + "]";
    dayOfWeek = DerivedField.stepping("DayOfWeek" + suffix, ValueRange.of(1, 7), ChronoUnit.DAYS, 1, this::weekday);
    weekOfMonth = DerivedField.stepping("WeekOfMonth" + suffix, ValueRange.of(0, 4, 6), ChronoUnit.DAYS, 7,
        date -> week(date, date.getYear(), date.getMonthValue()));
    weekOfYear = DerivedField.stepping("WeekOfYear" + suffix, ValueRange.of(0, 52, 54), ChronoUnit.DAYS, 7,
        date -> week(date, date.getYear(), 1));
    weekOfWeekBasedYear = weekOfWeekBasedYear(suffix);
    weekBasedYear = weekBasedYear(suffix);
  }

  public static WeekFields of(Locale locale) {
    return of(DayOfWeek.of(DateNames.firstWeekday(locale)), DateNames.minimalDays(locale));
  }

  public static WeekFields of(DayOfWeek firstDay, int minimalDays) {
    if (minimalDays < 1 || minimalDays > 7) throw new IllegalArgumentException("Minimal number of days is invalid");
    int index = firstDay.ordinal() * 7 + minimalDays - 1;
    if (MADE[index] == null) MADE[index] = new WeekFields(firstDay.getValue(), minimalDays);
    return MADE[index];
  }

  TemporalField weekOfWeekBasedYear(String suffix) {
    return DerivedField.stepping("WeekOfWeekBasedYear" + suffix, ValueRange.of(1, 52, 53), ChronoUnit.DAYS, 7,
        date -> week(date, weekYear(date), 1));
  }

  TemporalField weekBasedYear(String suffix) {
    return new DerivedField("WeekBasedYear" + suffix, ChronoField.YEAR.range(), this::weekYear, (date, year) -> {
      long week = firstWeek(year) + 7L * (week(date, weekYear(date), 1) - 1);
      return LocalDate.ofEpochDay(Math.min(week, firstWeek(year + 1) - 7) + weekday(date) - 1);
    });
  }

  private int weekday(LocalDate date) { return Math.floorMod(date.getDayOfWeek().getValue() - first, 7) + 1; }
  private long firstWeek(int year) { return Days.firstWeek(Days.of(year, 1, 1), first, minimal); }
  private int week(LocalDate date, int year, int month) {
    return Days.week(date.toEpochDay(), Days.of(year, month, 1), first, minimal);
  }
  private int weekYear(LocalDate date) {
    return Days.weekYear(date.toEpochDay(), date.getYear(), false, first, minimal);
  }

  public DayOfWeek getFirstDayOfWeek() { return DayOfWeek.of(first); }
  public int getMinimalDaysInFirstWeek() { return minimal; }
  public TemporalField dayOfWeek() { return dayOfWeek; }
  public TemporalField weekOfMonth() { return weekOfMonth; }
  public TemporalField weekOfYear() { return weekOfYear; }
  public TemporalField weekOfWeekBasedYear() { return weekOfWeekBasedYear; }
  public TemporalField weekBasedYear() { return weekBasedYear; }
  public int hashCode() { return (first - 1) * 7 + minimal; }
  public String toString() { return "WeekFields[" + getFirstDayOfWeek() + "," + minimal + "]"; }
}
