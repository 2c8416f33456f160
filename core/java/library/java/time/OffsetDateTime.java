package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import shufflelab.time.Problems;

/** A date and time with a fixed offset. */
public final class OffsetDateTime extends PlacedDateTime<OffsetDateTime> {
  private OffsetDateTime(LocalDateTime local, ZoneOffset offset) { super(local, offset); }

  public static OffsetDateTime now() { return now(ZoneId.systemDefault()); }
  public static OffsetDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
  public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) { return new OffsetDateTime(local, offset); }
  public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
    return of(date.atTime(time), offset);
  }
  public static OffsetDateTime of(
      int year, int month, int day, int hour, int minute, int second, int nano, ZoneOffset offset) {
    return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
  }
  public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
    return instant.atZone(zone).toOffsetDateTime();
  }
  public static OffsetDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME); }
  public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) {
    return formatter.parse(text, OffsetDateTime::from);
  }

  public static OffsetDateTime from(TemporalAccessor temporal) {
    Problems.require(temporal, ChronoField.OFFSET_SECONDS, ChronoField.INSTANT_SECONDS, "OffsetDateTime");
    return ofInstant(Instant.from(temporal), ZoneOffset.from(temporal));
  }

  OffsetDateTime at(LocalDateTime time, ZoneOffset preferred) { return of(time, preferred); }
  OffsetDateTime at(Instant instant) { return ofInstant(instant, offset); }

  public OffsetDateTime withOffsetSameLocal(ZoneOffset newOffset) { return of(local, newOffset); }
  public OffsetDateTime withOffsetSameInstant(ZoneOffset newOffset) { return ofInstant(toInstant(), newOffset); }
  public ZonedDateTime atZoneSameInstant(ZoneId zone) { return toInstant().atZone(zone); }
  public ZonedDateTime atZoneSimilarLocal(ZoneId zone) { return ZonedDateTime.ofLocal(local, zone, offset); }
  public ZonedDateTime toZonedDateTime() { return local.atZone(offset); }

  public int compareTo(OffsetDateTime other) {
    return offset == other.offset ? local.compareTo(other.local) : super.compareTo(other);
  }
}
