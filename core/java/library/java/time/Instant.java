package java.time;

import static java.time.temporal.ChronoField.*;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalUnit;
import shufflelab.time.Problems;
import shufflelab.time.Units;

/** A point in time, to the nanosecond. */
public final class Instant extends TimeValue<Instant> implements TemporalAdjuster {
  private static final long FIRST_SECOND = -31_557_014_167_219_200L;
  private static final long LAST_SECOND = 31_556_889_864_403_199L;

  public static final Instant EPOCH = new Instant(0, 0);
  public static final Instant MIN = new Instant(FIRST_SECOND, 0);
  public static final Instant MAX = new Instant(LAST_SECOND, 999_999_999);

  private final long seconds;
  private final int nanos;

  private Instant(long seconds, int nanos) {
    if (seconds < FIRST_SECOND || seconds > LAST_SECOND) {
      throw new DateTimeException("Instant exceeds minimum or maximum instant");
    }
    this.seconds = seconds;
    this.nanos = nanos;
  }

  public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }
  public static Instant ofEpochSecond(long seconds) { return new Instant(seconds, 0); }
  public static Instant ofEpochMilli(long millis) { return ofEpochSecond(millis / 1000, millis % 1000 * 1_000_000); }
  public static Instant parse(CharSequence text) { return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from); }

  public static Instant ofEpochSecond(long seconds, long nanos) {
    return new Instant(
        Math.addExact(seconds, Math.floorDiv(nanos, Units.SECOND)), (int) Math.floorMod(nanos, Units.SECOND));
  }

  public static Instant from(TemporalAccessor temporal) {
    if (temporal instanceof Instant instant) return instant;
    Problems.require(temporal, INSTANT_SECONDS, NANO_OF_SECOND, "Instant");
    return ofEpochSecond(temporal.getLong(INSTANT_SECONDS), temporal.getLong(NANO_OF_SECOND));
  }

  boolean has(ChronoField field) {
    return field == INSTANT_SECONDS || field == NANO_OF_SECOND || field == MICRO_OF_SECOND || field == MILLI_OF_SECOND;
  }

  boolean has(ChronoUnit unit) { return unit.isTimeBased() || unit == ChronoUnit.DAYS; }
  long valueOf(ChronoField field) {
    return field == INSTANT_SECONDS ? seconds : LocalTime.ofNanoOfDay(nanos).valueOf(field);
  }

  Instant changed(ChronoField field, long value) {
    return field == INSTANT_SECONDS ? new Instant(value, nanos)
                                    : new Instant(seconds, LocalTime.MIN.changed(field, value).getNano());
  }

  Instant moved(long amount, ChronoUnit unit) {
    Duration shift = Duration.of(amount, unit);
    return ofEpochSecond(Math.addExact(seconds, shift.getSeconds()), nanos + shift.getNano());
  }

  long unitsUntil(Temporal end, ChronoUnit unit) { return durationUntil(from(end)).whole(Units.nanos(unit)); }
  Duration durationUntil(Instant end) { return Duration.ofSeconds(end.seconds - seconds, end.nanos - nanos); }

  public long getEpochSecond() { return seconds; }
  public int getNano() { return nanos; }
  public long toEpochMilli() { return Math.addExact(Math.multiplyExact(seconds, 1000L), (long) (nanos / 1_000_000)); }
  public Instant plusSeconds(long amount) { return plus(amount, ChronoUnit.SECONDS); }
  public Instant plusMillis(long amount) { return plus(amount, ChronoUnit.MILLIS); }
  public Instant plusNanos(long amount) { return plus(amount, ChronoUnit.NANOS); }
  public Instant minusSeconds(long amount) { return minus(amount, ChronoUnit.SECONDS); }
  public Instant minusMillis(long amount) { return minus(amount, ChronoUnit.MILLIS); }
  public Instant minusNanos(long amount) { return minus(amount, ChronoUnit.NANOS); }
  public Instant truncatedTo(TemporalUnit unit) { return atOffset(ZoneOffset.UTC).truncatedTo(unit).toInstant(); }
  public OffsetDateTime atOffset(ZoneOffset offset) { return OffsetDateTime.ofInstant(this, offset); }
  public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }
  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(INSTANT_SECONDS, seconds).with(NANO_OF_SECOND, nanos);
  }
  public int compareTo(Instant other) {
    return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
  }
  public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

  public String toString() {
    LocalDateTime utc = LocalDateTime.ofInstant(this, ZoneOffset.UTC);
    return utc.toLocalDate() + "T" + utc.toLocalTime().toString(true) + "Z";
  }
}
