package shufflelab.time;

import java.util.Locale;

/** A time zone's rules and names. A region is known from a certain year on, and refuses earlier times. */
public final class Zone {
  /** What daylight saving adds, in every zone here. */
  public static final int SAVING = 3600;
  public static final Zone UTC = new Zone("UTC", 0, "UTC,UTC,Coordinated Universal Time,Coordinated Universal Time");

  public final String id;
  /** In seconds. */
  public final int standardOffset;
  /** Short standard, short daylight, long standard and long daylight, in English; null for a plain offset. */
  private final String names;
  private final long knownFrom;
  /** Latest first. */
  private final Summers[] summers;

  /**
   * Daylight saving in a span of years. It starts and ends on the first Sunday on or after a date (month * 100 + day),
   * at an hour of standard time.
   */
  record Summers(int firstYear, int lastYear, int startDate, int startHour, int endDate, int endHour) {
    boolean includes(int year, long standardTime) {
      return standardTime >= change(year, startDate, startHour) && standardTime < change(year, endDate, endHour);
    }

    private static long change(int year, int date, int hour) {
      return Days.onOrAfter(Days.of(year, date / 100, date % 100), 7) * Days.SECONDS + hour * 3600;
    }
  }

  public Zone(String id, int offset, String names) { this(id, offset, names, Integer.MIN_VALUE); }

  Zone(String id, int standardOffset, String names, int firstYear, Summers... summers) {
    this.id = id;
    this.standardOffset = standardOffset;
    this.names = names;
    this.knownFrom = firstYear == Integer.MIN_VALUE ? Long.MIN_VALUE : Days.of(firstYear, 1, 1) * Days.SECONDS;
    this.summers = summers;
  }

  public boolean isFixed() { return knownFrom == Long.MIN_VALUE; }
  public boolean stillSaves() { return summers.length > 0 && summers[0].lastYear() == Integer.MAX_VALUE; }
  public int offsetAt(long epochSecond) { return standardOffset + savingAt(epochSecond); }

  public int savingAt(long epochSecond) {
    if (epochSecond < knownFrom) {
      throw new UnsupportedOperationException("ShuffleLab does not know the time zone " + id + " before "
          + Days.year(Days.toDate(knownFrom / Days.SECONDS, false)));
    }
    if (summers.length == 0) return 0;
    long standardTime = epochSecond + standardOffset;
    int year = Days.year(Days.toDate(Math.floorDiv(standardTime, (long) Days.SECONDS), false));
    for (Summers span : summers) {
      if (year >= span.firstYear()) return year <= span.lastYear() && span.includes(year, standardTime) ? SAVING : 0;
    }
    return 0;
  }

  // Clocks show a skipped time in neither way, and a repeated time in both.
  public boolean showsInStandardTime(long localSecond) { return savingAt(localSecond - standardOffset) == 0; }

  public boolean showsInDaylightTime(long localSecond) {
    return summers.length > 0 && savingAt(localSecond - standardOffset - SAVING) != 0;
  }

  public String name(boolean isDaylight, boolean isLong, Locale locale) {
    if (names == null) return "GMT" + Digits.offset(standardOffset, 2, ":");
    if (isLong ? !locale.getLanguage().equals("en") : !locale.getLanguage().matches("en|zh|")) {
      throw new UnsupportedOperationException("ShuffleLab does not know the zone names of the locale " + locale);
    }
    return names.split(",")[(isLong ? 2 : 0) + (isDaylight ? 1 : 0)];
  }
}
