package java.time;

import java.io.Serializable;
import java.math.BigInteger;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflelab.time.Days;
import shufflelab.time.Digits;
import shufflelab.time.Problems;
import shufflelab.time.Units;

/** An exact length of time. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
  public static final Duration ZERO = new Duration(0, 0);

  private final long seconds;
  /** Never negative. */
  private final int nanos;

  private Duration(long seconds, int nanos) {
    this.seconds = seconds;
    this.nanos = nanos;
  }

  public static Duration ofDays(long days) { return ofUnits(days, Units.DAY); }
  public static Duration ofHours(long hours) { return ofUnits(hours, 3600 * Units.SECOND); }
  public static Duration ofMinutes(long minutes) { return ofUnits(minutes, 60 * Units.SECOND); }
  public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }
  public static Duration ofMillis(long millis) { return ofUnits(millis, 1_000_000); }
  public static Duration ofNanos(long nanos) { return ofSeconds(0, nanos); }

  public static Duration ofSeconds(long seconds, long nanos) {
    return new Duration(
        Math.addExact(seconds, Math.floorDiv(nanos, Units.SECOND)), (int) Math.floorMod(nanos, Units.SECOND));
  }

  public static Duration of(long amount, TemporalUnit unit) {
    if (unit.isTimeBased() || unit == ChronoUnit.DAYS) return ofUnits(amount, Units.nanos(unit));
    throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
  }

  private static Duration ofUnits(long amount, long unitNanos) {
    if (unitNanos >= Units.SECOND) return ofSeconds(Math.multiplyExact(amount, unitNanos / Units.SECOND));
    long perSecond = Units.SECOND / unitNanos;
    return ofSeconds(amount / perSecond, amount % perSecond * unitNanos);
  }

  public static Duration between(Temporal start, Temporal end) {
    if (start instanceof Instant instant) return instant.durationUntil(Instant.from(end));
    long whole = start.until(end, ChronoUnit.SECONDS);
    return ofSeconds(whole, start.plus(whole, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
  }

  public static Duration parse(CharSequence text) {
    Matcher parts = Pattern.compile("(?i)([-+]?)P(?!$)(?:([-+]?\\d+)D)?(?:T(?!$)(?:([-+]?\\d+)H)?(?:([-+]?\\d+)M)?"
        + "(?:([-+]?\\d+)(?:[.,](\\d{0,9}))?S)?)?").matcher(text);
    if (!parts.matches()) throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
    long fraction = parts.group(6) == null ? 0 : Digits.at(parts.group(6) + "000000000", 0, 9);
    if (fraction != 0 && parts.group(5).startsWith("-")) fraction = -fraction;
    Duration sum = ofSeconds(number(parts, 5), fraction)
                       .plusDays(number(parts, 2))
                       .plusHours(number(parts, 3))
                       .plusMinutes(number(parts, 4));
    return parts.group(1).equals("-") ? sum.negated() : sum;
  }

  static long number(Matcher parts, int group) {
    return parts.group(group) == null ? 0 : Long.parseLong(parts.group(group));
  }

  /** How many whole units this holds, rounded toward zero. */
  long whole(long unitNanos) {
    if (seconds < 0) return -negated().whole(unitNanos);
    if (unitNanos >= Units.SECOND) return seconds / (unitNanos / Units.SECOND);
    return Math.addExact(Math.multiplyExact(seconds, Units.SECOND / unitNanos), nanos / unitNanos);
  }

  public long get(TemporalUnit unit) {
    if (unit != ChronoUnit.SECONDS && unit != ChronoUnit.NANOS) throw Problems.unsupported(unit);
    return unit == ChronoUnit.SECONDS ? seconds : nanos;
  }

  public List<TemporalUnit> getUnits() { return List.of(ChronoUnit.SECONDS, ChronoUnit.NANOS); }
  public long getSeconds() { return seconds; }
  public int getNano() { return nanos; }
  public boolean isZero() { return seconds == 0 && nanos == 0; }
  public boolean isNegative() { return seconds < 0; }
  public boolean isPositive() { return !isNegative() && !isZero(); }
  public Duration withSeconds(long newSeconds) { return new Duration(newSeconds, nanos); }
  public Duration withNanos(int newNanos) {
    return new Duration(seconds, ChronoField.NANO_OF_SECOND.checkValidIntValue(newNanos));
  }
  public Duration plus(Duration other) { return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos); }
  public Duration plus(long amount, TemporalUnit unit) { return plus(of(amount, unit)); }
  public Duration plusDays(long amount) { return plus(ofDays(amount)); }
  public Duration plusHours(long amount) { return plus(ofHours(amount)); }
  public Duration plusMinutes(long amount) { return plus(ofMinutes(amount)); }
  public Duration plusSeconds(long amount) { return plus(ofSeconds(amount)); }
  public Duration plusMillis(long amount) { return plus(ofMillis(amount)); }
  public Duration plusNanos(long amount) { return plus(ofNanos(amount)); }
  public Duration minus(Duration other) { return plus(other.negated()); }
  public Duration minus(long amount, TemporalUnit unit) { return minus(of(amount, unit)); }
  public Duration minusDays(long amount) { return minus(ofDays(amount)); }
  public Duration minusHours(long amount) { return minus(ofHours(amount)); }
  public Duration minusMinutes(long amount) { return minus(ofMinutes(amount)); }
  public Duration minusSeconds(long amount) { return minus(ofSeconds(amount)); }
  public Duration minusMillis(long amount) { return minus(ofMillis(amount)); }
  public Duration minusNanos(long amount) { return minus(ofNanos(amount)); }
  public Duration negated() { return ofSeconds(Math.negateExact(seconds), -nanos); }
  public Duration abs() { return isNegative() ? negated() : this; }
  public Duration multipliedBy(long factor) { return ofExactNanos(exactNanos().multiply(BigInteger.valueOf(factor))); }
  public long dividedBy(Duration divisor) { return exactNanos().divide(divisor.exactNanos()).longValueExact(); }

  public Duration dividedBy(long divisor) {
    if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
    return ofExactNanos(exactNanos().divide(BigInteger.valueOf(divisor)));
  }

  private BigInteger exactNanos() {
    return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(Units.SECOND)).add(BigInteger.valueOf(nanos));
  }

  private static Duration ofExactNanos(BigInteger total) {
    BigInteger[] parts = total.divideAndRemainder(BigInteger.valueOf(Units.SECOND));
    if (parts[0].bitLength() > 63) throw new ArithmeticException("Exceeds capacity of Duration: " + total);
    return ofSeconds(parts[0].longValue(), parts[1].longValue());
  }

  public Duration truncatedTo(TemporalUnit unit) {
    long unitNanos = Units.nanosForTruncation(unit);
    return ofUnits(whole(unitNanos), unitNanos);
  }

  public Temporal addTo(Temporal temporal) {
    if (seconds != 0) temporal = temporal.plus(seconds, ChronoUnit.SECONDS);
    return nanos == 0 ? temporal : temporal.plus(nanos, ChronoUnit.NANOS);
  }

  public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }
  public long toDays() { return seconds / Days.SECONDS; }
  public long toHours() { return seconds / 3600; }
  public long toMinutes() { return seconds / 60; }
  public long toSeconds() { return seconds; }
  public long toMillis() { return whole(1_000_000); }
  public long toNanos() { return whole(1); }
  public long toDaysPart() { return toDays(); }
  public int toHoursPart() { return (int) (toHours() % 24); }
  public int toMinutesPart() { return (int) (toMinutes() % 60); }
  public int toSecondsPart() { return (int) (seconds % 60); }
  public int toMillisPart() { return nanos / 1_000_000; }
  public int toNanosPart() { return nanos; }
  public int compareTo(Duration other) {
    return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
  }
  public boolean equals(Object other) { return other instanceof Duration duration && compareTo(duration) == 0; }
  public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

  public String toString() {
    Duration size = abs();
    String sign = isNegative() ? "-" : "";
    String text = "PT" + (size.toHours() == 0 ? "" : sign + size.toHours() + "H")
        + (size.toMinutesPart() == 0 ? "" : sign + size.toMinutesPart() + "M");
    if (size.toSecondsPart() == 0 && nanos == 0 && seconds != 0) return text;
    return text + sign + size.toSecondsPart() + (nanos == 0 ? "" : "." + Digits.fraction(size.nanos, 0, 9)) + "S";
  }
}
