package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.ValueRange;

/** A year or a month, held as its first day. */
abstract class DatePrefix<T extends DatePrefix<T>> extends TimeValue<T> implements TemporalAdjuster {
  final LocalDate first;

  DatePrefix(LocalDate first) { this.first = first; }

  abstract T startingOn(LocalDate date);
  abstract T convert(Temporal temporal);

  long valueOf(ChronoField field) { return first.valueOf(field); }
  T changed(ChronoField field, long value) { return startingOn(first.changed(field, value)); }
  T moved(long amount, ChronoUnit unit) { return startingOn(first.moved(amount, unit)); }
  long unitsUntil(Temporal end, ChronoUnit unit) { return first.unitsUntil(convert(end).first, unit); }

  public ValueRange range(TemporalField field) { return isSupported(field) ? first.range(field) : super.range(field); }
  public T plusYears(long years) { return plus(years, ChronoUnit.YEARS); }
  public T minusYears(long years) { return minus(years, ChronoUnit.YEARS); }
  public int compareTo(T other) { return first.compareTo(other.first); }
}
