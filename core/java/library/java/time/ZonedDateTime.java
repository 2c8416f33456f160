package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import shufflelab.time.InZone;
import shufflelab.time.Problems;

/** A date and time in a time zone. */
public final class ZonedDateTime extends PlacedDateTime<ZonedDateTime> implements InZone {
  private final ZoneId zone;

  private ZonedDateTime(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
    super(local, offset);
    this.zone = zone;
  }

  public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
  public static ZonedDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
  public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return ofLocal(local, zone, null); }
  public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) { return of(date.atTime(time), zone); }
  public static ZonedDateTime of(
      int year, int month, int day, int hour, int minute, int second, int nano, ZoneId zone) {
    return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
  }
  public static ZonedDateTime ofInstant(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
    return ofInstant(local.toInstant(offset), zone);
  }
  public static ZonedDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME); }
  public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) {
    return formatter.parse(text, ZonedDateTime::from);
  }

  public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
    return new ZonedDateTime(LocalDateTime.ofInstant(instant, zone), zone.offsetAt(instant.getEpochSecond()), zone);
  }

  public static ZonedDateTime ofLocal(LocalDateTime local, ZoneId zone, ZoneOffset preferred) {
    if (zone.rules.isFixed()) return new ZonedDateTime(local, zone.offsetAt(0), zone);
    boolean fits = preferred != null && zone.getRules().isValidOffset(local, preferred);
    return ofInstant(local, fits ? preferred : zone.getRules().getOffset(local), zone);
  }

  public static ZonedDateTime from(TemporalAccessor temporal) {
    if (temporal instanceof ZonedDateTime zoned) return zoned;
    boolean hasZone = temporal instanceof InZone placed && placed.getZone() != null
        || temporal.isSupported(ChronoField.OFFSET_SECONDS);
    if (!hasZone || !temporal.isSupported(ChronoField.INSTANT_SECONDS)) {
      throw Problems.cannotObtain(temporal, "ZonedDateTime");
    }
    return ofInstant(Instant.from(temporal), ZoneId.from(temporal));
  }

  ZonedDateTime at(LocalDateTime time, ZoneOffset preferred) { return ofLocal(time, zone, preferred); }
  ZonedDateTime at(Instant instant) { return ofInstant(instant, zone); }

  public ZoneId getZone() { return zone; }
  public ZonedDateTime withZoneSameLocal(ZoneId newZone) { return ofLocal(local, newZone, offset); }
  public ZonedDateTime withZoneSameInstant(ZoneId newZone) { return ofInstant(toInstant(), newZone); }
  public ZonedDateTime withFixedOffsetZone() { return of(local, offset); }
  public ZonedDateTime withEarlierOffsetAtOverlap() { return of(local, zone); }
  public ZonedDateTime withLaterOffsetAtOverlap() {
    return at(local, ZoneOffset.ofTotalSeconds(zone.rules.standardOffset));
  }
  public OffsetDateTime toOffsetDateTime() { return local.atOffset(offset); }

  public int compareTo(ZonedDateTime other) {
    int order = super.compareTo(other);
    return order != 0 ? order : zone.getId().compareTo(other.zone.getId());
  }

  public int hashCode() { return super.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3); }
  public String toString() { return super.toString() + (zone == offset ? "" : "[" + zone + "]"); }
}
