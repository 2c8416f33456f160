import static support.Digest.*;
import static support.Outcomes.*;

import java.text.*;
import java.util.*;

public class Calendars {
  public static void main(String[] args) throws Exception {
    for (String id :
        ("UTC GMT+8 GMT-0330 Etc/GMT-8 EST Asia/Shanghai Asia/Tokyo Asia/Seoul Asia/Kolkata Asia/Hong_Kong Asia/Taipei Asia/Singapore "
            + "America/New_York CST America/Denver PST Europe/London Europe/Berlin Europe/Paris Europe/Rome Europe/Madrid Europe/Amsterdam Europe/Zurich UTC+8")
            .split(" ")) {
      TimeZone zone = TimeZone.getTimeZone(id);
      int firstYear = id.matches("Europe/L.*")          ? 1972
          : id.matches("Europe.*|.*(Kong|Taipei|pore)") ? 1982
          : id.endsWith("Seoul")                        ? 1989
          : id.startsWith("Asia")                       ? 1952
                                                        : 1967;
      long week = 7 * 86400000L;
      for (long time = Date.UTC(firstYear - 1900, 0, 1, 0, 0, 0); time < 2200000000000L; time += 4 * week) {
        long low = time;
        long high = time + 4 * week;
        if (zone.getOffset(low) == zone.getOffset(high)) continue;
        while (high - low > 1) {
          long middle = (low + high) / 2;
          if (zone.getOffset(middle) == zone.getOffset(low)) low = middle;
          else high = middle;
        }
        long change = high;
        note(() -> id + " " + change);
      }
      show(()
               -> zone.getID() + " " + zone.getRawOffset() + " " + zone.useDaylightTime() + " " + zone.getDisplayName()
              + " " + zone.toZoneId() + " " + digest);
    }
    for (int round = 0; round < 600; round++) {
      Calendar calendar = Calendar.getInstance(
          TimeZone.getTimeZone(round % 3 == 0 ? "America/New_York" : "UTC"), round % 2 == 0 ? Locale.US : Locale.UK);
      calendar.setTimeInMillis(1500000000000L + random.nextLong() % 200000000000L);
      if (round % 3 == 1) calendar.clear();
      StringBuilder log = new StringBuilder(round + ":");
      for (int step = 0; step < 4; step++) {
        int field = 2 + random.nextInt(13);
        int amount = random.nextInt(40) - 10;
        int kind = random.nextInt(7);
        log.append(" " + kind + "/" + field + "/" + amount);
        if (kind < 3) calendar.set(field, amount);
        else if (kind == 3) calendar.add(field - 1, amount);
        else if (kind == 4 && field > 4) calendar.roll(field, amount % 12);
        else if (kind == 5) log.append("=" + calendar.getActualMaximum(field));
        else if (kind == 6) calendar.setFirstDayOfWeek(field % 7 + 1);
      }
      for (int field = 0; field < Calendar.FIELD_COUNT; field++) log.append(" " + calendar.get(field));
      note(() -> log + " " + calendar.getTimeInMillis() + " " + calendar.getWeekYear());
      if (round % 100 == 99) show(() -> log + " " + digest);
    }
    Calendar strict = new GregorianCalendar(2021, 1, 30);
    strict.setLenient(false);
    show(() -> strict.getTime());
    show(()
             -> new GregorianCalendar(1500, 1, 29, 13, 0).getTime() + " "
            + strict.getDisplayName(Calendar.YEAR, Calendar.LONG, Locale.US));
  }
}

/* expected output
UTC 0 false Coordinated Universal Time UTC 0
GMT+08:00 28800000 false GMT+08:00 GMT+08:00 0
GMT-03:30 -12600000 false GMT-03:30 GMT-03:30 0
Etc/GMT-8 28800000 false GMT+08:00 Etc/GMT-8 0
EST -18000000 false Eastern Standard Time -05:00 0
Asia/Shanghai 28800000 false China Standard Time Asia/Shanghai 1640971701
Asia/Tokyo 32400000 false Japan Standard Time Asia/Tokyo 1640971701
Asia/Seoul 32400000 false Korean Standard Time Asia/Seoul 1640971701
Asia/Kolkata 19800000 false India Standard Time Asia/Kolkata 1640971701
Asia/Hong_Kong 28800000 false Hong Kong Standard Time Asia/Hong_Kong 1640971701
Asia/Taipei 28800000 false Taipei Standard Time Asia/Taipei 1640971701
Asia/Singapore 28800000 false Singapore Standard Time Asia/Singapore 1640971701
America/New_York -18000000 true Eastern Standard Time America/New_York 749532327
CST -21600000 true Central Standard Time America/Chicago -1865627233
America/Denver -25200000 true Mountain Standard Time America/Denver -1619241181
PST -28800000 true Pacific Standard Time America/Los_Angeles -1604323964
Europe/London 0 true Greenwich Mean Time Europe/London -233656654
Europe/Berlin 3600000 true Central European Standard Time Europe/Berlin -905286910
Europe/Paris 3600000 true Central European Standard Time Europe/Paris 1324895299
Europe/Rome 3600000 true Central European Standard Time Europe/Rome -740722594
Europe/Madrid 3600000 true Central European Standard Time Europe/Madrid -1525742469
Europe/Amsterdam 3600000 true Central European Standard Time Europe/Amsterdam 2138571167
Europe/Zurich 3600000 true Central European Standard Time Europe/Zurich -383369408
GMT 0 false Greenwich Mean Time GMT -383369408
99: 4/11/29 5/8/23=4 1/3/7 0/9/19 1 2011 1 8 4 26 57 7 4 1 11 23 10 20 838 -18000000 0 -1523585547
199: 1/4/-8 5/6/10=365 3/10/-6 4/4/-5 1 1969 9 43 4 24 297 6 4 0 0 0 0 0 0 0 0 -681610844
299: 4/3/14 5/5/10=31 1/14/-2 2/8/22 1 2017 8 39 4 27 270 4 4 1 10 22 43 19 998 0 0 1684778556
399: 0/8/24 5/3/27=52 3/12/9 2/7/-10 1 2011 11 50 3 14 348 4 2 0 3 3 46 32 236 -18000000 0 1105995777
499: 5/12/-2=59 6/7/7 6/11/-8 6/8/20 1 1970 0 1 1 1 1 5 1 0 0 0 0 0 0 0 0 1561177293
599: 6/6/-4 1/13/14 4/8/3 4/14/6 1 2012 3 16 3 15 106 1 3 0 1 1 36 14 502 0 0 1716147848
java.lang.IllegalArgumentException: MONTH: 1 -> 2
Sat Feb 29 13:00:00 UTC 1500 null
*/
