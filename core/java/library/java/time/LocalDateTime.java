package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.util.Objects;
import shufflelab.time.Days;
import shufflelab.time.Problems;
import shufflelab.time.Resolved;
import shufflelab.time.Units;

/** A date and time without a zone. */
public final class LocalDateTime extends TimeValue<LocalDateTime>
    implements HasDate<LocalDateTime>, HasTime<LocalDateTime>, TemporalAdjuster {
  public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN);
  public static final LocalDateTime MAX = of(LocalDate.MAX, LocalTime.MAX);

  private final LocalDate date;
  private final LocalTime time;

  private LocalDateTime(LocalDate date, LocalTime time) {
    this.date = Objects.requireNonNull(date, "date");
    this.time = Objects.requireNonNull(time, "time");
  }

  public static LocalDateTime now() { return now(ZoneId.systemDefault()); }
  public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
  public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }
  public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
    return of(year, month, day, hour, minute, 0, 0);
  }
  public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
    return of(year, month, day, hour, minute, 0, 0);
  }
  public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
    return of(year, month, day, hour, minute, second, 0);
  }
  public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
    return of(year, month, day, hour, minute, second, 0);
  }
  public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
    return LocalDate.of(year, month, day).atTime(hour, minute, second, nano);
  }
  public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) {
    return of(year, month.getValue(), day, hour, minute, second, nano);
  }
  public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }
  public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
    return formatter.parse(text, LocalDateTime::from);
  }

  public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
    return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), zone.offsetAt(instant.getEpochSecond()));
  }

  public static LocalDateTime ofEpochSecond(long epochSecond, int nano, ZoneOffset offset) {
    long local = epochSecond + offset.getTotalSeconds();
    long day = Math.floorDiv(local, (long) Days.SECONDS);
    long nanos = (local - day * Days.SECONDS) * Units.SECOND + ChronoField.NANO_OF_SECOND.checkValidValue(nano);
    return of(LocalDate.ofEpochDay(day), LocalTime.ofNanoOfDay(nanos));
  }

  public static LocalDateTime from(TemporalAccessor temporal) {
    if (temporal instanceof Resolved found && found.date() != null && found.time() != null) {
      return of(found.date(), found.time());
    }
    Problems.require(temporal, ChronoField.EPOCH_DAY, ChronoField.NANO_OF_DAY, "LocalDateTime");
    return of(LocalDate.from(temporal), LocalTime.from(temporal));
  }

  boolean has(ChronoField field) { return field.isTimeBased() || field.isDateBased(); }
  boolean has(ChronoUnit unit) { return unit != ChronoUnit.FOREVER; }
  long valueOf(ChronoField field) { return field.isTimeBased() ? time.valueOf(field) : date.valueOf(field); }

  LocalDateTime changed(ChronoField field, long value) {
    return field.isTimeBased() ? of(date, time.changed(field, value)) : of(date.changed(field, value), time);
  }

  LocalDateTime moved(long amount, ChronoUnit unit) {
    if (unit.isDateBased()) return of(date.moved(amount, unit), time);
    return ofInstant(toInstant(ZoneOffset.UTC).moved(amount, unit), ZoneOffset.UTC);
  }

  long unitsUntil(Temporal temporal, ChronoUnit unit) {
    LocalDateTime end = from(temporal);
    if (unit.isTimeBased()) return toInstant(ZoneOffset.UTC).unitsUntil(end.toInstant(ZoneOffset.UTC), unit);
    int direction = Integer.signum(end.date.compareTo(date));
    boolean isLastDayPartial = end.time.compareTo(time) == -direction;
    return date.unitsUntil(isLastDayPartial ? end.date.minusDays(direction) : end.date, unit);
  }

  public LocalDate toLocalDate() { return date; }
  public LocalTime toLocalTime() { return time; }
  public long toEpochSecond(ZoneOffset offset) {
    return date.toEpochDay() * Days.SECONDS + time.toSecondOfDay() - offset.getTotalSeconds();
  }
  public Instant toInstant(ZoneOffset offset) { return Instant.ofEpochSecond(toEpochSecond(offset), getNano()); }
  public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.of(this, offset); }
  public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }
  public Temporal adjustInto(Temporal temporal) { return time.adjustInto(date.adjustInto(temporal)); }
  public boolean isEqual(LocalDateTime other) { return compareTo(other) == 0; }

  public int compareTo(LocalDateTime other) {
    int order = date.compareTo(other.date);
    return order != 0 ? order : time.compareTo(other.time);
  }

  public int hashCode() { return date.hashCode() ^ time.hashCode(); }
  public String toString() { return date + "T" + time; }
}
