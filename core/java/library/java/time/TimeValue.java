package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import shufflelab.time.Problems;

/** What all the immutable dates and times do alike. T is the subclass. */
abstract class TimeValue<T extends TimeValue<T>> implements Temporal, Comparable<T>, Serializable {
  // Those that follow has() are only given fields and units that the value has, and values in the field's range.
  abstract boolean has(ChronoField field);
  abstract boolean has(ChronoUnit unit);
  abstract long valueOf(ChronoField field);
  abstract T changed(ChronoField field, long value);
  abstract T moved(long amount, ChronoUnit unit);
  abstract long unitsUntil(Temporal end, ChronoUnit unit);

  public final boolean isSupported(TemporalField field) {
    return field instanceof ChronoField own ? has(own) : field != null && field.isSupportedBy(this);
  }

  public final boolean isSupported(TemporalUnit unit) { return unit instanceof ChronoUnit own && has(own); }

  public final long getLong(TemporalField field) {
    if (!(field instanceof ChronoField own)) return field.getFrom(this);
    if (!has(own)) throw Problems.unsupported(field);
    return valueOf(own);
  }

  public final T with(TemporalField field, long value) {
    if (!(field instanceof ChronoField own)) return field.adjustInto((T) this, value);
    if (!has(own)) throw Problems.unsupported(field);
    return changed(own, own.checkValidValue(value));
  }

  public T with(TemporalAdjuster adjuster) { return (T) adjuster.adjustInto(this); }
  public final T plus(long amount, TemporalUnit unit) { return moved(amount, checked(unit)); }
  public T plus(TemporalAmount amount) { return (T) amount.addTo(this); }
  public final T minus(long amount, TemporalUnit unit) { return plus(Math.negateExact(amount), unit); }
  public T minus(TemporalAmount amount) { return (T) amount.subtractFrom(this); }
  public final long until(Temporal end, TemporalUnit unit) { return unitsUntil(end, checked(unit)); }
  public final String format(DateTimeFormatter formatter) { return formatter.format(this); }
  public boolean isBefore(T other) { return compareTo(other) < 0; }
  public boolean isAfter(T other) { return compareTo(other) > 0; }
  public boolean equals(Object other) {
    return other != null && other.getClass() == getClass() && compareTo((T) other) == 0;
  }

  private ChronoUnit checked(TemporalUnit unit) {
    if (!isSupported(unit)) throw Problems.unsupported(unit);
    return (ChronoUnit) unit;
  }
}
