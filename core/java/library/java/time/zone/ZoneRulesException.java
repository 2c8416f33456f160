package java.time.zone;

import java.time.DateTimeException;

/** A time zone that does not exist. */
public class ZoneRulesException extends DateTimeException {
  public ZoneRulesException(String message) { super(message); }
}
