package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.util.Objects;

/** A date and time with an offset: what ZonedDateTime and OffsetDateTime share. */
abstract class PlacedDateTime<T extends PlacedDateTime<T>> extends TimeValue<T> implements HasDate<T>, HasTime<T> {
  final LocalDateTime local;
  final ZoneOffset offset;

  PlacedDateTime(LocalDateTime local, ZoneOffset offset) {
    this.local = Objects.requireNonNull(local, "dateTime");
    this.offset = Objects.requireNonNull(offset, "offset");
  }

  // These stay in the same zone.
  abstract T at(LocalDateTime time, ZoneOffset preferred);
  abstract T at(Instant instant);

  boolean has(ChronoField field) { return true; }
  boolean has(ChronoUnit unit) { return local.has(unit); }

  long valueOf(ChronoField field) {
    if (field == ChronoField.INSTANT_SECONDS) return toEpochSecond();
    return field == ChronoField.OFFSET_SECONDS ? offset.getTotalSeconds() : local.valueOf(field);
  }

  T changed(ChronoField field, long value) {
    if (field == ChronoField.INSTANT_SECONDS) return at(Instant.ofEpochSecond(value, getNano()));
    if (field == ChronoField.OFFSET_SECONDS) return at(local, ZoneOffset.ofTotalSeconds((int) value));
    return at(local.changed(field, value), offset);
  }

  T moved(long amount, ChronoUnit unit) {
    return unit.isDateBased() ? at(local.moved(amount, unit), offset) : at(toInstant().moved(amount, unit));
  }

  long unitsUntil(Temporal temporal, ChronoUnit unit) {
    Instant end = ZonedDateTime.from(temporal).toInstant();
    return unit.isDateBased() ? local.unitsUntil(at(end).local, unit) : toInstant().unitsUntil(end, unit);
  }

  // In one step, since a time on the way may be one that daylight saving skips.
  public T with(TemporalAdjuster adjuster) {
    return adjuster instanceof LocalDateTime time ? at(time, offset) : super.with(adjuster);
  }
  public T plus(TemporalAmount amount) {
    return amount instanceof Period ? at(local.plus(amount), offset) : super.plus(amount);
  }
  public T minus(TemporalAmount amount) {
    return amount instanceof Period ? at(local.minus(amount), offset) : super.minus(amount);
  }

  public ZoneOffset getOffset() { return offset; }
  public LocalDateTime toLocalDateTime() { return local; }
  public LocalDate toLocalDate() { return local.toLocalDate(); }
  public LocalTime toLocalTime() { return local.toLocalTime(); }
  public long toEpochSecond() { return local.toEpochSecond(offset); }
  public Instant toInstant() { return local.toInstant(offset); }
  public boolean isBefore(T other) { return toInstant().isBefore(other.toInstant()); }
  public boolean isAfter(T other) { return toInstant().isAfter(other.toInstant()); }
  public boolean isEqual(T other) { return toInstant().equals(other.toInstant()); }

  public int compareTo(T other) {
    int order = toInstant().compareTo(other.toInstant());
    return order != 0 ? order : local.compareTo(other.toLocalDateTime());
  }

  public int hashCode() { return local.hashCode() ^ offset.hashCode(); }
  public String toString() { return local.toString() + offset; }
}
