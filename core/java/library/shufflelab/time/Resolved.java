package shufflelab.time;

import java.time.LocalDate;
import java.time.LocalTime;

/** A parsed text's date and time. Each is null if the text did not give it. */
public interface Resolved {
  LocalDate date();
  LocalTime time();
}
