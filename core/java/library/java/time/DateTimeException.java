package java.time;

/** A date or time that cannot be made or read. */
public class DateTimeException extends RuntimeException {
  public DateTimeException(String message) { super(message); }
  public DateTimeException(String message, Throwable cause) { super(message, cause); }
}
