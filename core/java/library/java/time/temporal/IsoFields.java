package java.time.temporal;

/** Quarters, and the weeks of ISO 8601. */
public final class IsoFields {
  public static final TemporalField QUARTER_OF_YEAR = DerivedField.stepping(
      "QuarterOfYear", ValueRange.of(1, 4), ChronoUnit.MONTHS, 3, date -> (date.getMonthValue() + 2) / 3);
  public static final TemporalField DAY_OF_QUARTER =
      DerivedField.stepping("DayOfQuarter", ValueRange.of(1, 90, 92), ChronoUnit.DAYS, 1,
          date -> date.getDayOfYear() - date.getMonth().firstMonthOfQuarter().firstDayOfYear(date.isLeapYear()) + 1);
  public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = WeekFields.ISO.weekOfWeekBasedYear("");
  public static final TemporalField WEEK_BASED_YEAR = WeekFields.ISO.weekBasedYear("");

  private IsoFields() {}
}
