package java.time;

import static java.time.temporal.ChronoField.*;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import shufflelab.time.Digits;
import shufflelab.time.Problems;
import shufflelab.time.Units;

/** A time of day without a zone. */
public final class LocalTime extends TimeValue<LocalTime> implements HasTime<LocalTime>, TemporalAdjuster {
  public static final LocalTime MIDNIGHT = new LocalTime(0);
  public static final LocalTime NOON = new LocalTime(Units.DAY / 2);
  public static final LocalTime MIN = MIDNIGHT;
  public static final LocalTime MAX = new LocalTime(Units.DAY - 1);

  private final long nanos;

  private LocalTime(long nanos) { this.nanos = nanos; }

  public static LocalTime now() { return now(ZoneId.systemDefault()); }
  public static LocalTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
  public static LocalTime ofInstant(Instant instant, ZoneId zone) {
    return LocalDateTime.ofInstant(instant, zone).toLocalTime();
  }
  public static LocalTime of(int hour, int minute) { return of(hour, minute, 0, 0); }
  public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }
  public static LocalTime ofSecondOfDay(long second) {
    return new LocalTime(SECOND_OF_DAY.checkValidValue(second) * Units.SECOND);
  }
  public static LocalTime ofNanoOfDay(long nano) { return new LocalTime(NANO_OF_DAY.checkValidValue(nano)); }
  public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }
  public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
    return formatter.parse(text, LocalTime::from);
  }

  public static LocalTime of(int hour, int minute, int second, int nano) {
    long seconds = HOUR_OF_DAY.checkValidValue(hour) * 3600 + MINUTE_OF_HOUR.checkValidValue(minute) * 60
        + SECOND_OF_MINUTE.checkValidValue(second);
    return new LocalTime(seconds * Units.SECOND + NANO_OF_SECOND.checkValidValue(nano));
  }

  public static LocalTime from(TemporalAccessor temporal) {
    if (temporal instanceof HasTime<?> timed) return timed.toLocalTime();
    Problems.require(temporal, NANO_OF_DAY, NANO_OF_DAY, "LocalTime");
    return new LocalTime(temporal.getLong(NANO_OF_DAY));
  }

  private static long nanosInStep(ChronoField field) {
    return switch (field) {
      case NANO_OF_SECOND, NANO_OF_DAY -> 1;
      case MICRO_OF_SECOND, MICRO_OF_DAY -> 1000;
      case MILLI_OF_SECOND, MILLI_OF_DAY -> 1_000_000;
      case SECOND_OF_MINUTE, SECOND_OF_DAY -> Units.SECOND;
      case MINUTE_OF_HOUR, MINUTE_OF_DAY -> 60 * Units.SECOND;
      case AMPM_OF_DAY -> Units.DAY / 2;
      default -> 3600 * Units.SECOND;
    };
  }

  private static long steps(ChronoField field) { return field.range().getMaximum() - field.range().getMinimum() + 1; }

  boolean has(ChronoField field) { return field.isTimeBased(); }
  boolean has(ChronoUnit unit) { return unit.isTimeBased(); }

  long valueOf(ChronoField field) {
    long value = nanos / nanosInStep(field) % steps(field);
    return value < field.range().getMinimum() ? field.range().getMaximum() : value;
  }

  LocalTime changed(ChronoField field, long value) {
    long step = nanosInStep(field);
    long kept = step < Units.SECOND ? nanos - nanos % step : nanos;
    return new LocalTime(kept + (value % steps(field) - valueOf(field) % steps(field)) * step);
  }

  LocalTime moved(long amount, ChronoUnit unit) {
    long step = Units.nanos(unit);
    return new LocalTime(Math.floorMod(nanos + amount % (Units.DAY / step) * step, Units.DAY));
  }

  long unitsUntil(Temporal end, ChronoUnit unit) { return (from(end).nanos - nanos) / Units.nanos(unit); }

  public LocalTime toLocalTime() { return this; }
  public int toSecondOfDay() { return (int) (nanos / Units.SECOND); }
  public long toNanoOfDay() { return nanos; }
  public long toEpochSecond(LocalDate date, ZoneOffset offset) { return date.toEpochSecond(this, offset); }
  public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }
  public Temporal adjustInto(Temporal temporal) { return temporal.with(NANO_OF_DAY, nanos); }
  public int compareTo(LocalTime other) { return Long.compare(nanos, other.nanos); }
  public int hashCode() { return Long.hashCode(nanos); }
  public String toString() { return toString(nanos % (60 * Units.SECOND) != 0); }

  String toString(boolean withSeconds) {
    String text = Digits.padded(getHour(), 2) + ":" + Digits.padded(getMinute(), 2);
    if (withSeconds) text += ":" + Digits.padded(getSecond(), 2);
    int nano = getNano();
    return nano == 0 ? text
                     : text + "."
            + Digits.padded(nano, 9).substring(0,
                nano % 1_000_000 == 0  ? 3
                    : nano % 1000 == 0 ? 6
                                       : 9);
  }
}
