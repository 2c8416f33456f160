package java.time.temporal;

/** A field of a date or time. */
public interface TemporalField {
  ValueRange range();
  boolean isDateBased();
  boolean isTimeBased();
  boolean isSupportedBy(TemporalAccessor temporal);
  ValueRange rangeRefinedBy(TemporalAccessor temporal);
  long getFrom(TemporalAccessor temporal);
  <R extends Temporal> R adjustInto(R temporal, long value);
}
