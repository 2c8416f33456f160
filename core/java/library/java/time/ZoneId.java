package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Map;
import java.util.TimeZone;
import shufflelab.time.InZone;
import shufflelab.time.Problems;
import shufflelab.time.Zone;
import shufflelab.time.Zones;

/** A region's time zone, or a fixed offset. */
public class ZoneId implements Serializable {
  /** Those of Java's three-letter ids that stand for a zone known here. */
  public static final Map<String, String> SHORT_IDS = Map.of("CTT", "Asia/Shanghai", "JST", "Asia/Tokyo", "IST",
      "Asia/Kolkata", "CST", "America/Chicago", "PST", "America/Los_Angeles", "EST", "-05:00", "MST", "-07:00");

  final Zone rules;

  ZoneId(Zone rules) { this.rules = rules; }

  public static ZoneId systemDefault() { return TimeZone.getDefault().toZoneId(); }
  public static ZoneId of(String id, Map<String, String> aliases) { return of(aliases.getOrDefault(id, id)); }

  public static ZoneId of(String id) {
    if (id.length() <= 1 || id.startsWith("+") || id.startsWith("-")) return ZoneOffset.of(id);
    int prefix = id.startsWith("UTC") || id.startsWith("GMT") ? 3 : id.startsWith("UT") ? 2 : 0;
    if (prefix == id.length()) return ofOffset(id, ZoneOffset.UTC);
    if (prefix > 0 && "+-".indexOf(id.charAt(prefix)) >= 0) {
      return ofOffset(id.substring(0, prefix), ZoneOffset.of(id.substring(prefix)));
    }
    if (SHORT_IDS.containsKey(id) || id.equals("Asia/Beijing")) {
      throw new java.time.zone.ZoneRulesException("Unknown time-zone ID: " + id);
    }
    return new ZoneId(Zones.named(id));
  }

  public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
    if (prefix.isEmpty()) return offset;
    if (offset.getTotalSeconds() != 0) return new ZoneId(new Zone(prefix + offset, offset.getTotalSeconds(), null));
    return new ZoneId(prefix.equals("UT") ? new Zone(prefix, 0, null) : Zones.named(prefix));
  }

  public static ZoneId from(TemporalAccessor temporal) {
    if (temporal instanceof InZone zoned && zoned.getZone() != null) return zoned.getZone();
    if (temporal.isSupported(ChronoField.OFFSET_SECONDS)) return ZoneOffset.from(temporal);
    throw Problems.cannotObtain(temporal, "ZoneId");
  }

  ZoneOffset offsetAt(long epochSecond) { return ZoneOffset.ofTotalSeconds(rules.offsetAt(epochSecond)); }

  public String getId() { return rules.id; }
  public ZoneId normalized() { return rules.isFixed() ? offsetAt(0) : this; }
  public java.time.zone.ZoneRules getRules() { return new java.time.zone.ZoneRules(rules); }
  public boolean equals(Object other) { return other instanceof ZoneId zone && getId().equals(zone.getId()); }
  public int hashCode() { return getId().hashCode(); }
  public String toString() { return getId(); }
}
