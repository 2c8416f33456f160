package java.util;

import java.io.Serializable;
import java.time.ZoneId;
import shufflelab.time.Digits;
import shufflelab.time.Zone;
import shufflelab.time.Zones;

/** A time zone. The default is UTC, whatever the machine's is. */
public class TimeZone implements Serializable, Cloneable {
  public static final int SHORT = 0;
  public static final int LONG = 1;

  private static Zone defaultRules = Zone.UTC;

  private final Zone rules;

  /** Not part of Java's API, like rules(): the other date classes work on the rules. */
  public TimeZone(Zone rules) { this.rules = rules; }

  public final Zone rules() { return rules; }

  public static TimeZone getDefault() { return new TimeZone(defaultRules); }
  public static void setDefault(TimeZone zone) { defaultRules = zone == null ? Zone.UTC : zone.rules; }

  public static TimeZone getTimeZone(String id) {
    if (id.equals("UTC")) return new TimeZone(Zone.UTC);
    if (id.startsWith("GMT+") || id.startsWith("GMT-")) return new TimeZone(offsetZone(id));
    // Java answers GMT for an id that names no zone, as these common mistakes do.
    boolean namesNoZone = id.startsWith("UTC") || id.equals("Asia/Beijing") || id.isEmpty() || id.startsWith("+");
    return new TimeZone(Zones.named(namesNoZone ? "GMT" : id));
  }

  public static TimeZone getTimeZone(ZoneId zone) {
    String id = zone.getId();
    return getTimeZone(id.equals("Z") ? "UTC" : id.replaceFirst("^(UTC|UT)?(?=[+-])", "GMT"));
  }

  private static Zone offsetZone(String id) {
    String digits = id.substring(4);
    if (!digits.matches("\\d{1,4}|\\d\\d?:\\d\\d")) return Zones.named("GMT");
    int number = Integer.parseInt(digits.replace(":", "")) * (digits.length() <= 2 ? 100 : 1);
    if (number / 100 > 23 || number % 100 > 59) return Zones.named("GMT");
    int seconds = (number / 100 * 60 + number % 100) * 60;
    String name = id.substring(0, 4) + Digits.offset(seconds, 2, ":").substring(1);
    return new Zone(name, id.charAt(3) == '-' ? -seconds : seconds, null);
  }

  public String getID() { return rules.id; }
  public ZoneId toZoneId() { return ZoneId.of(rules.id, ZoneId.SHORT_IDS); }
  public int getRawOffset() { return rules.standardOffset * 1000; }
  public int getOffset(long millis) { return rules.offsetAt(Math.floorDiv(millis, 1000L)) * 1000; }
  public int getDSTSavings() { return useDaylightTime() ? Zone.SAVING * 1000 : 0; }
  public boolean useDaylightTime() { return rules.stillSaves(); }
  public boolean observesDaylightTime() { return useDaylightTime(); }
  public boolean inDaylightTime(Date date) { return getOffset(date.getTime()) != getRawOffset(); }
  public final String getDisplayName() { return getDisplayName(false, LONG); }
  public final String getDisplayName(Locale locale) { return getDisplayName(false, LONG, locale); }

  public final String getDisplayName(boolean daylight, int style) {
    return getDisplayName(daylight, style, Locale.getDefault(Locale.Category.DISPLAY));
  }

  public String getDisplayName(boolean daylight, int style, Locale locale) {
    if (style != SHORT && style != LONG) throw new IllegalArgumentException("Illegal style: " + style);
    return rules.name(daylight, style == LONG, locale);
  }

  public String toString() {
    throw new UnsupportedOperationException("ShuffleLab cannot print a TimeZone's inner state; print getID() instead");
  }

  public Object clone() { return new TimeZone(rules); }
  public boolean equals(Object other) { return other instanceof TimeZone zone && getID().equals(zone.getID()); }
  public int hashCode() { return getID().hashCode(); }
}
