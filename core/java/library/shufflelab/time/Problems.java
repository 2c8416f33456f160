package shufflelab.time;

import java.time.DateTimeException;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** The exceptions that many of java.time's classes throw. */
public final class Problems {
  private Problems() {}

  public static DateTimeException unsupported(TemporalField field) {
    return new UnsupportedTemporalTypeException("Unsupported field: " + field);
  }

  public static DateTimeException unsupported(TemporalUnit unit) {
    return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
  }

  /** Throws unless `temporal` has both fields, from which a `type` is made. */
  public static void require(TemporalAccessor temporal, TemporalField first, TemporalField second, String type) {
    if (!temporal.isSupported(first) || !temporal.isSupported(second)) throw cannotObtain(temporal, type);
  }

  public static DateTimeException cannotObtain(TemporalAccessor temporal, String type) {
    return new DateTimeException("Unable to obtain " + type + " from TemporalAccessor: " + temporal + " of type "
        + temporal.getClass().getName());
  }
}
