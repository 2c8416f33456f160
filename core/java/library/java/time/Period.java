package java.time;

import java.io.Serializable;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflelab.time.Problems;

/** A length of time in years, months and days. */
public final class Period implements TemporalAmount, Serializable {
  public static final Period ZERO = new Period(0, 0, 0);

  private final int years;
  private final int months;
  private final int days;

  private Period(long years, long months, long days) {
    this.years = Math.toIntExact(years);
    this.months = Math.toIntExact(months);
    this.days = Math.toIntExact(days);
  }

  public static Period of(int years, int months, int days) { return new Period(years, months, days); }
  public static Period ofYears(int years) { return of(years, 0, 0); }
  public static Period ofMonths(int months) { return of(0, months, 0); }
  public static Period ofWeeks(int weeks) { return new Period(0, 0, 7L * weeks); }
  public static Period ofDays(int days) { return of(0, 0, days); }
  public static Period between(LocalDate start, LocalDate end) { return start.until(end); }

  public static Period from(TemporalAmount amount) {
    if (amount instanceof Period period) return period;
    throw new DateTimeException("Unit must be Years, Months or Days, but was " + amount.getUnits().get(0));
  }

  public static Period parse(CharSequence text) {
    Matcher parts =
        Pattern.compile("(?i)([-+]?)P(?!$)(?:([-+]?\\d+)Y)?(?:([-+]?\\d+)M)?(?:([-+]?\\d+)W)?(?:([-+]?\\d+)D)?")
            .matcher(text);
    if (!parts.matches()) throw new DateTimeParseException("Text cannot be parsed to a Period", text, 0);
    long allDays = 7 * Duration.number(parts, 4) + Duration.number(parts, 5);
    return new Period(Duration.number(parts, 2), Duration.number(parts, 3), allDays)
        .multipliedBy(parts.group(1).equals("-") ? -1 : 1);
  }

  public long get(TemporalUnit unit) {
    if (!getUnits().contains(unit)) throw Problems.unsupported(unit);
    return unit == ChronoUnit.YEARS ? years : unit == ChronoUnit.MONTHS ? months : days;
  }

  public List<TemporalUnit> getUnits() { return List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS); }
  public int getYears() { return years; }
  public int getMonths() { return months; }
  public int getDays() { return days; }
  public boolean isZero() { return (years | months | days) == 0; }
  public boolean isNegative() { return (years | months | days) < 0; }
  public Period withYears(int amount) { return of(amount, months, days); }
  public Period withMonths(int amount) { return of(years, amount, days); }
  public Period withDays(int amount) { return of(years, months, amount); }
  public Period plus(TemporalAmount amount) {
    return plusYears(from(amount).years).plusMonths(from(amount).months).plusDays(from(amount).days);
  }
  public Period plusYears(long amount) { return new Period(years + amount, months, days); }
  public Period plusMonths(long amount) { return new Period(years, months + amount, days); }
  public Period plusDays(long amount) { return new Period(years, months, days + amount); }
  public Period minus(TemporalAmount amount) { return plus(from(amount).negated()); }
  public Period minusYears(long amount) { return plusYears(-amount); }
  public Period minusMonths(long amount) { return plusMonths(-amount); }
  public Period minusDays(long amount) { return plusDays(-amount); }
  public Period multipliedBy(int factor) {
    return new Period((long) years * factor, (long) months * factor, (long) days * factor);
  }
  public Period negated() { return multipliedBy(-1); }
  public Period normalized() { return new Period(toTotalMonths() / 12, toTotalMonths() % 12, days); }
  public long toTotalMonths() { return years * 12L + months; }

  public Temporal addTo(Temporal temporal) {
    if (months != 0) temporal = temporal.plus(toTotalMonths(), ChronoUnit.MONTHS);
    else if (years != 0) temporal = temporal.plus(years, ChronoUnit.YEARS);
    return days == 0 ? temporal : temporal.plus(days, ChronoUnit.DAYS);
  }

  public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }
  public boolean equals(Object other) {
    return other instanceof Period p && years == p.years && months == p.months && days == p.days;
  }
  public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }

  public String toString() {
    return "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M")
        + (days != 0 || isZero() ? days + "D" : "");
  }
}
