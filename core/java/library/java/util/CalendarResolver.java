package java.util;

import static java.util.Calendar.*;

import shufflelab.time.Days;
import shufflelab.time.Zone;

/** Finds the instant that a calendar's fields name. Where fields disagree, those set last count. */
final class CalendarResolver {
  private CalendarResolver() {}

  static long millisOf(Calendar calendar) {
    int[] values = calendar.values;
    int[] recency = calendar.recency;
    long hour = usesHourOfDay(recency) ? values[HOUR_OF_DAY] : values[HOUR] + 12L * values[AM_PM];
    long local = dayOf(calendar) * Days.MILLIS + ((hour * 60 + values[MINUTE]) * 60 + values[SECOND]) * 1000
        + values[MILLISECOND];
    Zone zone = calendar.zone.rules();
    int standard = recency[ZONE_OFFSET] > COMPUTED ? values[ZONE_OFFSET] : zone.standardOffset * 1000;
    if (recency[DST_OFFSET] > COMPUTED) return local - standard - values[DST_OFFSET];
    if (zone.isFixed()) return local - standard;
    long second = Math.floorDiv(local, 1000L);
    boolean isDaylight = !zone.showsInStandardTime(second) && zone.showsInDaylightTime(second);
    return local - standard - (isDaylight ? Zone.SAVING * 1000 : 0);
  }

  private static boolean usesHourOfDay(int[] recency) {
    return recency[HOUR_OF_DAY] != UNSET && recency[HOUR_OF_DAY] >= together(recency[HOUR], recency[AM_PM]);
  }

  private static int together(int first, int second) {
    return first == UNSET || second == UNSET ? UNSET : Math.max(first, second);
  }

  /** The field that picks the day. */
  private static int decidingField(int[] recency) {
    int weekday = recency[DAY_OF_WEEK];
    if (recency[DATE] != UNSET && weekday == UNSET && recency[DAY_OF_YEAR] == UNSET) return DATE;
    int ofMonth = together(recency[WEEK_OF_MONTH], weekday);
    int inMonth = together(recency[DAY_OF_WEEK_IN_MONTH], weekday);
    int ofYear = together(recency[WEEK_OF_YEAR], weekday);
    int best = Math.max(Math.max(recency[DATE], recency[DAY_OF_YEAR]), Math.max(ofMonth, Math.max(inMonth, ofYear)));
    if (best == UNSET) {
      ofMonth = recency[WEEK_OF_MONTH];
      inMonth = Math.max(recency[DAY_OF_WEEK_IN_MONTH], weekday);
      best = Math.max(ofMonth, Math.max(inMonth, recency[WEEK_OF_YEAR]));
    }
    if (best == recency[DATE]) return DATE;
    boolean isWithinMonth = best == ofMonth && recency[WEEK_OF_MONTH] >= recency[WEEK_OF_YEAR]
        || best == inMonth && recency[DAY_OF_WEEK_IN_MONTH] >= recency[WEEK_OF_YEAR];
    if (!isWithinMonth) return best == recency[DAY_OF_YEAR] ? DAY_OF_YEAR : WEEK_OF_YEAR;
    boolean byWeek = ofMonth == inMonth ? recency[WEEK_OF_MONTH] >= recency[DAY_OF_WEEK_IN_MONTH] : best == ofMonth;
    return byWeek ? WEEK_OF_MONTH : DAY_OF_WEEK_IN_MONTH;
  }

  private static long dayOf(Calendar calendar) {
    int[] values = calendar.values;
    int[] recency = calendar.recency;
    long year = recency[YEAR] == UNSET ? 1970 : values[YEAR];
    if (recency[ERA] != UNSET && values[ERA] != GregorianCalendar.AD) {
      if (values[ERA] != GregorianCalendar.BC) throw new IllegalArgumentException("Invalid era");
      year = 1 - year;
    }
    long month = values[MONTH] + 1L;
    int field = decidingField(recency);
    int number = recency[field] == UNSET ? 1 : values[field];
    if (field == DATE) return Days.ofHistoric(year, month, number);
    if (field == DAY_OF_YEAR) return Days.ofHistoric(year, 1, 1) + number - 1;
    int weekday = recency[DAY_OF_WEEK] == UNSET ? calendar.firstWeekday : values[DAY_OF_WEEK] - 1;
    long weekStart;
    if (field != DAY_OF_WEEK_IN_MONTH) {
      long periodStart = Days.ofHistoric(year, field == WEEK_OF_YEAR ? 1 : month, 1);
      weekStart = Days.firstWeek(periodStart, calendar.firstWeekday, calendar.minimalDays) + 7L * (number - 1);
    } else if (number >= 0) {
      weekStart = Days.ofHistoric(year, month, 1) + 7L * (number - 1);
    } else {
      weekStart = Days.ofHistoric(year, month + 1, 1) + 7L * number;
    }
    return Days.onOrAfter(weekStart, weekday);
  }
}
