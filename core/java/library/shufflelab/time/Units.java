package shufflelab.time;

import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Locale;

/** The sizes of the units of time. */
public final class Units {
  public static final long SECOND = 1_000_000_000L;
  public static final long DAY = Days.SECONDS * SECOND;

  private static final long[] NANOS = {1, 1000, 1_000_000, SECOND, 60 * SECOND, 3600 * SECOND, DAY / 2, DAY};
  private static final long[] MONTHS = {1, 12, 120, 1200, 12_000, 12 * SECOND};

  private Units() {}

  /** For units up to a day. */
  public static long nanos(TemporalUnit unit) {
    int index = ((ChronoUnit) unit).ordinal();
    if (index >= NANOS.length) throw Problems.unsupported(unit);
    return NANOS[index];
  }

  /** For units from a month up. */
  public static long months(TemporalUnit unit) {
    int index = ((ChronoUnit) unit).ordinal() - ChronoUnit.MONTHS.ordinal();
    if (index < 0 || index >= MONTHS.length) throw Problems.unsupported(unit);
    return MONTHS[index];
  }

  public static long nanosForTruncation(TemporalUnit unit) {
    if (((ChronoUnit) unit).compareTo(ChronoUnit.DAYS) <= 0) return nanos(unit);
    throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
  }

  /** "HALF_DAYS" becomes "HalfDays". */
  public static String title(String constant) {
    StringBuilder title = new StringBuilder();
    for (String word : constant.split("_")) {
      title.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
    }
    return title.toString();
  }
}
