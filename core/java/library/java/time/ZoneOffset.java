package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.HashMap;
import java.util.Map;
import shufflelab.time.Digits;
import shufflelab.time.Problems;
import shufflelab.time.Zone;

/** A fixed difference from UTC. */
public final class ZoneOffset extends ZoneId implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset> {
  private static final int LIMIT = 18 * 3600;
  private static final Map<Integer, ZoneOffset> MADE = new HashMap<>();

  public static final ZoneOffset UTC = new ZoneOffset(0);
  public static final ZoneOffset MIN = ofTotalSeconds(-LIMIT);
  public static final ZoneOffset MAX = ofTotalSeconds(LIMIT);

  private ZoneOffset(int seconds) {
    super(new Zone(seconds == 0 ? "Z" : Digits.offset(seconds, seconds % 60 == 0 ? 2 : 3, ":"), seconds, null));
  }

  public static ZoneOffset of(String id) {
    if (id.equals("Z")) return UTC;
    String digits = id.length() == 2 ? "0" + id.substring(1) : id.isEmpty() ? "" : id.substring(1);
    if (digits.length() == 5 || digits.length() == 8) digits = digits.replace(":", "");
    if (digits.length() % 2 == 1 || digits.isEmpty() || digits.length() > 6) throw invalid("invalid format", id);
    int number = Digits.at(digits + "0000", 0, 6);
    if (number < 0) throw invalid("non numeric characters found", id);
    if (id.charAt(0) != '+' && id.charAt(0) != '-') throw invalid("plus/minus not found when expected", id);
    if (id.charAt(0) == '-') number = -number;
    return ofHoursMinutesSeconds(number / 10_000, number / 100 % 100, number % 100);
  }

  private static DateTimeException invalid(String problem, String id) {
    return new DateTimeException("Invalid ID for ZoneOffset, " + problem + ": " + id);
  }

  public static ZoneOffset ofHours(int hours) { return ofHoursMinutesSeconds(hours, 0, 0); }
  public static ZoneOffset ofHoursMinutes(int hours, int minutes) { return ofHoursMinutesSeconds(hours, minutes, 0); }

  public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
    checkPart("hours", hours, 18);
    if (hours > 0 && (minutes < 0 || seconds < 0) || hours < 0 && (minutes > 0 || seconds > 0)) {
      String sign = hours > 0 ? "positive" : "negative";
      throw new DateTimeException("Zone offset minutes and seconds must be " + sign + " because hours is " + sign);
    }
    checkPart("minutes", minutes, 59);
    checkPart("seconds", seconds, 59);
    return ofTotalSeconds(hours * 3600 + minutes * 60 + seconds);
  }

  private static void checkPart(String name, int value, int limit) {
    if (value >= -limit && value <= limit) return;
    throw new DateTimeException("Zone offset " + name + " not in valid range: value " + value + " is not in the range -"
        + limit + " to " + limit);
  }

  public static ZoneOffset ofTotalSeconds(int seconds) {
    if (seconds < -LIMIT || seconds > LIMIT) {
      throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
    }
    return seconds == 0 ? UTC : MADE.computeIfAbsent(seconds, key -> new ZoneOffset(key));
  }

  public static ZoneOffset from(TemporalAccessor temporal) {
    Problems.require(temporal, ChronoField.OFFSET_SECONDS, ChronoField.OFFSET_SECONDS, "ZoneOffset");
    return ofTotalSeconds(temporal.get(ChronoField.OFFSET_SECONDS));
  }

  ZoneOffset offsetAt(long epochSecond) { return this; }

  public int getTotalSeconds() { return rules.standardOffset; }
  public boolean isSupported(TemporalField field) { return field == ChronoField.OFFSET_SECONDS; }

  public long getLong(TemporalField field) {
    if (!isSupported(field)) throw Problems.unsupported(field);
    return getTotalSeconds();
  }

  public Temporal adjustInto(Temporal temporal) { return temporal.with(ChronoField.OFFSET_SECONDS, getTotalSeconds()); }
  public int compareTo(ZoneOffset other) { return other.getTotalSeconds() - getTotalSeconds(); }
  public int hashCode() { return getTotalSeconds(); }
}
