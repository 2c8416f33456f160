package java.time.temporal;

import shufflelab.time.Problems;

/** Something whose date and time fields can be read. */
public interface TemporalAccessor {
  boolean isSupported(TemporalField field);
  long getLong(TemporalField field);

  default <R> R query(TemporalQuery<R> query) { return query.queryFrom(this); }

  default ValueRange range(TemporalField field) {
    if (!(field instanceof ChronoField)) return field.rangeRefinedBy(this);
    if (!isSupported(field)) throw Problems.unsupported(field);
    return field.range();
  }

  default int get(TemporalField field) {
    long value = getLong(field);
    if (field.range().isIntValue()) return (int) value;
    throw new UnsupportedTemporalTypeException("Invalid field '" + field + "' for get() method, use getLong() instead");
  }
}
