package java.time.temporal;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.function.ToIntFunction;
import shufflelab.time.Problems;

/** A field that is worked out from a date. */
final class DerivedField implements TemporalField {
  /** Gives a date another value of a field. */
  interface Setter {
    LocalDate set(LocalDate date, int value);
  }

  private final String name;
  private final ValueRange range;
  private final ToIntFunction<LocalDate> getter;
  private final Setter setter;

  DerivedField(String name, ValueRange range, ToIntFunction<LocalDate> getter, Setter setter) {
    this.name = name;
    this.range = range;
    this.getter = getter;
    this.setter = setter;
  }

  static DerivedField stepping(
      String name, ValueRange range, ChronoUnit unit, int step, ToIntFunction<LocalDate> getter) {
    return new DerivedField(
        name, range, getter, (date, value) -> date.plus((value - getter.applyAsInt(date)) * step, unit));
  }

  public ValueRange range() { return range; }
  public boolean isDateBased() { return true; }
  public boolean isTimeBased() { return false; }
  public boolean isSupportedBy(TemporalAccessor temporal) { return temporal.isSupported(ChronoField.EPOCH_DAY); }

  public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
    if (range.isFixed()) return range;
    throw new UnsupportedOperationException("ShuffleLab does not work out the range of " + name);
  }

  public long getFrom(TemporalAccessor temporal) {
    if (temporal instanceof YearMonth month && this == IsoFields.QUARTER_OF_YEAR) {
      return getter.applyAsInt(month.atDay(1));
    }
    if (!isSupportedBy(temporal)) throw Problems.unsupported(this);
    return getter.applyAsInt(LocalDate.from(temporal));
  }

  public <R extends Temporal> R adjustInto(R temporal, long value) {
    return (R) temporal.with(setter.set(LocalDate.from(temporal), range.checkValidIntValue(value, this)));
  }

  public String toString() { return name; }
}
