package java.time.zone;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import shufflelab.time.Zone;

/** How a zone's offset changes over time. */
public final class ZoneRules {
  private final Zone zone;

  /** Not part of Java's API, like zone(). */
  public ZoneRules(Zone zone) { this.zone = zone; }

  public Zone zone() { return zone; }
  public boolean isFixedOffset() { return zone.isFixed(); }
  public ZoneOffset getOffset(Instant instant) {
    return ZoneOffset.ofTotalSeconds(zone.offsetAt(instant.getEpochSecond()));
  }
  public ZoneOffset getStandardOffset(Instant instant) { return ZoneOffset.ofTotalSeconds(zone.standardOffset); }
  public Duration getDaylightSavings(Instant instant) {
    return Duration.ofSeconds(zone.savingAt(instant.getEpochSecond()));
  }
  public boolean isDaylightSavings(Instant instant) { return zone.savingAt(instant.getEpochSecond()) != 0; }

  /** For a skipped or repeated time, the offset before the change. */
  public ZoneOffset getOffset(LocalDateTime time) {
    boolean isDaylight = zone.showsInDaylightTime(time.toEpochSecond(ZoneOffset.UTC));
    return ZoneOffset.ofTotalSeconds(zone.standardOffset + (isDaylight ? Zone.SAVING : 0));
  }

  public boolean isValidOffset(LocalDateTime time, ZoneOffset offset) {
    return zone.offsetAt(time.toEpochSecond(offset)) == offset.getTotalSeconds();
  }
}
