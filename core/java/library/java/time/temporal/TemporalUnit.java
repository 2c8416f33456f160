package java.time.temporal;

import java.time.Duration;

/** A unit of time. ChronoUnit has all that exist here. */
public interface TemporalUnit {
  Duration getDuration();
  boolean isDurationEstimated();
  boolean isDateBased();
  boolean isTimeBased();
  long between(Temporal start, Temporal end);
}
