package java.time.temporal;

import static java.time.temporal.ChronoField.*;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

/** Common changes to a date. */
public final class TemporalAdjusters {
  private TemporalAdjusters() {}

  public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> change) {
    return t -> t.with(change.apply(LocalDate.from(t)));
  }
  public static TemporalAdjuster firstDayOfMonth() { return t -> t.with(DAY_OF_MONTH, 1); }
  public static TemporalAdjuster lastDayOfMonth() {
    return t -> t.with(DAY_OF_MONTH, t.range(DAY_OF_MONTH).getMaximum());
  }
  public static TemporalAdjuster firstDayOfNextMonth() {
    return t -> t.with(DAY_OF_MONTH, 1).plus(1, ChronoUnit.MONTHS);
  }
  public static TemporalAdjuster firstDayOfYear() { return t -> t.with(DAY_OF_YEAR, 1); }
  public static TemporalAdjuster lastDayOfYear() { return t -> t.with(DAY_OF_YEAR, t.range(DAY_OF_YEAR).getMaximum()); }
  public static TemporalAdjuster firstDayOfNextYear() { return t -> t.with(DAY_OF_YEAR, 1).plus(1, ChronoUnit.YEARS); }
  public static TemporalAdjuster firstInMonth(DayOfWeek day) { return dayOfWeekInMonth(1, day); }
  public static TemporalAdjuster lastInMonth(DayOfWeek day) { return dayOfWeekInMonth(-1, day); }
  public static TemporalAdjuster next(DayOfWeek day) { return inWeekFrom(1, day); }
  public static TemporalAdjuster nextOrSame(DayOfWeek day) { return inWeekFrom(0, day); }
  public static TemporalAdjuster previous(DayOfWeek day) { return inWeekFrom(-7, day); }
  public static TemporalAdjuster previousOrSame(DayOfWeek day) { return inWeekFrom(-6, day); }

  public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek day) {
    if (ordinal >= 0) return t -> t.with(firstDayOfMonth()).with(inWeekFrom(7L * (ordinal - 1), day));
    return t -> t.with(lastDayOfMonth()).with(inWeekFrom(7L * ordinal + 1, day));
  }

  /** The given weekday among the seven days that start `shift` days away. */
  private static TemporalAdjuster inWeekFrom(long shift, DayOfWeek day) {
    return t -> t.plus(shift + Math.floorMod(day.getValue() - t.get(DAY_OF_WEEK) - shift, 7L), ChronoUnit.DAYS);
  }
}
