package java.time.temporal;

import java.time.Duration;
import shufflelab.time.Units;

/** The units of the ISO calendar. */
public enum ChronoUnit implements TemporalUnit {
  NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS, DECADES, CENTURIES, MILLENNIA,
  ERAS, FOREVER;

  private static final long SECONDS_IN_MEAN_MONTH = 2_629_746;

  public Duration getDuration() {
    if (this == FOREVER) return Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
    if (compareTo(MONTHS) >= 0) return Duration.ofSeconds(SECONDS_IN_MEAN_MONTH * Units.months(this));
    return this == WEEKS ? Duration.ofDays(7) : Duration.ofNanos(Units.nanos(this));
  }

  public boolean isDurationEstimated() { return !isTimeBased(); }
  public boolean isDateBased() { return !isTimeBased() && this != FOREVER; }
  public boolean isTimeBased() { return ordinal() < DAYS.ordinal(); }
  public boolean isSupportedBy(Temporal temporal) { return temporal.isSupported(this); }
  public long between(Temporal start, Temporal end) { return start.until(end, this); }
  public <R extends Temporal> R addTo(R temporal, long amount) { return (R) temporal.plus(amount, this); }
  public String toString() { return Units.title(name()); }
}
