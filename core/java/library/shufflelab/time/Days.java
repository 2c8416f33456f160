package shufflelab.time;

/** Calendar arithmetic. A day is counted from 1970-01-01; a date is a year, month (from 1) and day packed in a long. */
public final class Days {
  public static final int SECONDS = 86_400;
  public static final long MILLIS = 86_400_000L;
  /** 1582-10-15, before which java.util's dates are Julian. */
  public static final long FIRST_GREGORIAN = -141_427;

  // Years are counted from March here, which puts the leap day last.
  private static final long MARCH_OF_YEAR_ZERO = -719_468;
  private static final long JULIAN_MARCH_OF_YEAR_ZERO = -719_470;
  private static final int IN_400_YEARS = 146_097;
  private static final int IN_4_YEARS = 1461;

  private Days() {}

  public static int year(long date) { return (int) (date >> 9); }
  public static int month(long date) { return (int) date >> 5 & 15; }
  public static int dayOfMonth(long date) { return (int) date & 31; }

  public static boolean isLeap(long year) { return (year & 3) == 0 && (year % 100 != 0 || year % 400 == 0); }

  public static int monthLength(int month, boolean isLeap) {
    return month == 2 ? (isLeap ? 29 : 28) : 30 + (month + (month >> 3) & 1);
  }

  /** The month and the day may overflow into the next larger field. */
  public static long of(long year, long month, long day, boolean isJulian) {
    long months = year * 12 + month - 3;
    year = Math.floorDiv(months, 12L);
    long days = year * 365 + (year >> 2) + (153 * (months - year * 12) + 2) / 5 + day - 1;
    if (isJulian) return days + JULIAN_MARCH_OF_YEAR_ZERO;
    long centuries = Math.floorDiv(year, 100L);
    return days - centuries + (centuries >> 2) + MARCH_OF_YEAR_ZERO;
  }

  public static long of(long year, long month, long day) { return of(year, month, day, false); }

  public static long toDate(long day, boolean isJulian) {
    long days = day - (isJulian ? JULIAN_MARCH_OF_YEAR_ZERO : MARCH_OF_YEAR_ZERO);
    if (!isJulian) {
      long centuries = Math.floorDiv(4 * days + 3, (long) IN_400_YEARS);
      days += centuries - (centuries >> 2);
    }
    long year = Math.floorDiv(4 * days + 3, (long) IN_4_YEARS);
    int dayOfYear = (int) (days - year * 365 - (year >> 2));
    int month = (5 * dayOfYear + 2) / 153;
    int dayOfMonth = dayOfYear - (153 * month + 2) / 5 + 1;
    return (month < 10 ? year << 4 | month + 3 : year + 1 << 4 | month - 9) << 5 | dayOfMonth;
  }

  /** As of(), in the calendar that was in use on that day. */
  public static long ofHistoric(long year, long month, long day) {
    long gregorian = of(year, month, day, false);
    return gregorian >= FIRST_GREGORIAN ? gregorian : of(year, month, day, true);
  }

  /** From 1 for Monday to 7 for Sunday. */
  public static int weekday(long day) { return (int) Math.floorMod(day + 3, 7L) + 1; }

  public static long onOrAfter(long day, int weekday) { return day + Math.floorMod(weekday - 4 - day, 7L); }

  /** Where week 1 of a month or year begins: the first week with at least minimalDays in that period. */
  public static long firstWeek(long periodStart, int firstWeekday, int minimalDays) {
    return onOrAfter(periodStart + minimalDays - 7, firstWeekday);
  }

  /** 0 before week 1. */
  public static int week(long day, long periodStart, int firstWeekday, int minimalDays) {
    return (int) Math.floorDiv(day - firstWeek(periodStart, firstWeekday, minimalDays), 7L) + 1;
  }

  /** The year to whose weeks a day of the given year belongs. */
  public static int weekYear(long day, int year, boolean isJulian, int firstWeekday, int minimalDays) {
    if (day >= firstWeek(of(year + 1L, 1, 1, isJulian), firstWeekday, minimalDays)) return year + 1;
    return day < firstWeek(of(year, 1, 1, isJulian), firstWeekday, minimalDays) ? year - 1 : year;
  }
}
