package java.time.temporal;

import shufflelab.time.Units;

/** The fields of the ISO calendar. */
public enum ChronoField implements TemporalField {
  NANO_OF_SECOND(0, 999_999_999), NANO_OF_DAY(0, 86_399_999_999_999L), MICRO_OF_SECOND(0, 999_999),
  MICRO_OF_DAY(0, 86_399_999_999L), MILLI_OF_SECOND(0, 999), MILLI_OF_DAY(0, 86_399_999), SECOND_OF_MINUTE(0, 59),
  SECOND_OF_DAY(0, 86_399), MINUTE_OF_HOUR(0, 59), MINUTE_OF_DAY(0, 1439), HOUR_OF_AMPM(0, 11),
  CLOCK_HOUR_OF_AMPM(1, 12), HOUR_OF_DAY(0, 23), CLOCK_HOUR_OF_DAY(1, 24), AMPM_OF_DAY(0, 1), DAY_OF_WEEK(1, 7),
  ALIGNED_DAY_OF_WEEK_IN_MONTH(1, 7), ALIGNED_DAY_OF_WEEK_IN_YEAR(1, 7), DAY_OF_MONTH(1, 28, 31),
  DAY_OF_YEAR(1, 365, 366), EPOCH_DAY(-365_243_219_162L, 365_241_780_471L), ALIGNED_WEEK_OF_MONTH(1, 4, 5),
  ALIGNED_WEEK_OF_YEAR(1, 53), MONTH_OF_YEAR(1, 12), PROLEPTIC_MONTH(-11_999_999_988L, 11_999_999_999L),
  YEAR_OF_ERA(1, 999_999_999, 1_000_000_000), YEAR(-999_999_999, 999_999_999), ERA(0, 1),
  INSTANT_SECONDS(Long.MIN_VALUE, Long.MAX_VALUE), OFFSET_SECONDS(-64_800, 64_800);

  private final ValueRange range;

  ChronoField(long minimum, long maximum) { range = ValueRange.of(minimum, maximum); }
  ChronoField(long minimum, long smallestMaximum, long maximum) {
    range = ValueRange.of(minimum, smallestMaximum, maximum);
  }

  public ValueRange range() { return range; }
  public boolean isDateBased() { return !isTimeBased() && ordinal() <= ERA.ordinal(); }
  public boolean isTimeBased() { return ordinal() < DAY_OF_WEEK.ordinal(); }
  public long checkValidValue(long value) { return range.checkValidValue(value, this); }
  public int checkValidIntValue(long value) { return (int) range.checkValidValue(value, this); }
  public boolean isSupportedBy(TemporalAccessor temporal) { return temporal.isSupported(this); }
  public ValueRange rangeRefinedBy(TemporalAccessor temporal) { return temporal.range(this); }
  public long getFrom(TemporalAccessor temporal) { return temporal.getLong(this); }
  public <R extends Temporal> R adjustInto(R temporal, long value) { return (R) temporal.with(this, value); }
  public String toString() { return Units.title(name().replace("AMPM", "AM_PM")); }
}
