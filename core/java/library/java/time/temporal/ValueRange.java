package java.time.temporal;

import java.io.Serializable;
import java.time.DateTimeException;

/** The values that a field can have. */
public final class ValueRange implements Serializable {
  private final long minimum;
  private final long smallestMaximum;
  private final long maximum;

  private ValueRange(long minimum, long smallestMaximum, long maximum) {
    this.minimum = minimum;
    this.smallestMaximum = smallestMaximum;
    this.maximum = maximum;
  }

  public static ValueRange of(long minimum, long maximum) { return new ValueRange(minimum, maximum, maximum); }
  public static ValueRange of(long minimum, long smallestMaximum, long maximum) {
    return new ValueRange(minimum, smallestMaximum, maximum);
  }

  public long getMinimum() { return minimum; }
  public long getLargestMinimum() { return minimum; }
  public long getSmallestMaximum() { return smallestMaximum; }
  public long getMaximum() { return maximum; }
  public boolean isFixed() { return smallestMaximum == maximum; }
  public boolean isIntValue() { return minimum >= Integer.MIN_VALUE && maximum <= Integer.MAX_VALUE; }
  public boolean isValidValue(long value) { return value >= minimum && value <= maximum; }
  public boolean isValidIntValue(long value) { return isIntValue() && isValidValue(value); }
  public int checkValidIntValue(long value, TemporalField field) { return (int) checkValidValue(value, field); }

  public long checkValidValue(long value, TemporalField field) {
    if (value >= minimum && value <= maximum) return value;
    throw new DateTimeException(
        "Invalid value" + (field == null ? "" : " for " + field) + " (valid values " + this + "): " + value);
  }

  public boolean equals(Object other) { return other instanceof ValueRange && toString().equals(other.toString()); }
  public int hashCode() { return Long.hashCode(minimum + maximum); }
  public String toString() { return minimum + " - " + smallestMaximum + (isFixed() ? "" : "/" + maximum); }
}
