package shufflelab.time;

import java.time.ZoneId;

/** A date and time that can have a zone besides its offset. */
public interface InZone {
  /** Null if it has none. */
  ZoneId getZone();
}
