package java.time.temporal;

import java.time.DateTimeException;

/** A field or unit that a date or time does not have. */
public class UnsupportedTemporalTypeException extends DateTimeException {
  public UnsupportedTemporalTypeException(String message) { super(message); }
  public UnsupportedTemporalTypeException(String message, Throwable cause) { super(message, cause); }
}
