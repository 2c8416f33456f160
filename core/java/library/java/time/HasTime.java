package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import shufflelab.time.Units;

/** The methods of everything that has a time of day. */
interface HasTime<T extends Temporal> extends Temporal {
  LocalTime toLocalTime();
  T plus(long amount, TemporalUnit unit);
  T minus(long amount, TemporalUnit unit);
  T with(TemporalField field, long value);

  default int getHour() { return toLocalTime().toSecondOfDay() / 3600; }
  default int getMinute() { return toLocalTime().toSecondOfDay() / 60 % 60; }
  default int getSecond() { return toLocalTime().toSecondOfDay() % 60; }
  default int getNano() { return (int) (toLocalTime().toNanoOfDay() % Units.SECOND); }
  default T plusHours(long hours) { return plus(hours, ChronoUnit.HOURS); }
  default T plusMinutes(long minutes) { return plus(minutes, ChronoUnit.MINUTES); }
  default T plusSeconds(long seconds) { return plus(seconds, ChronoUnit.SECONDS); }
  default T plusNanos(long nanos) { return plus(nanos, ChronoUnit.NANOS); }
  default T minusHours(long hours) { return minus(hours, ChronoUnit.HOURS); }
  default T minusMinutes(long minutes) { return minus(minutes, ChronoUnit.MINUTES); }
  default T minusSeconds(long seconds) { return minus(seconds, ChronoUnit.SECONDS); }
  default T minusNanos(long nanos) { return minus(nanos, ChronoUnit.NANOS); }
  default T withHour(int hour) { return with(ChronoField.HOUR_OF_DAY, hour); }
  default T withMinute(int minute) { return with(ChronoField.MINUTE_OF_HOUR, minute); }
  default T withSecond(int second) { return with(ChronoField.SECOND_OF_MINUTE, second); }
  default T withNano(int nano) { return with(ChronoField.NANO_OF_SECOND, nano); }

  default T truncatedTo(TemporalUnit unit) {
    long nanos = toLocalTime().toNanoOfDay();
    return with(ChronoField.NANO_OF_DAY, nanos - nanos % Units.nanosForTruncation(unit));
  }
}
