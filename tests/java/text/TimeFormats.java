import static support.Draws.*;

import java.time.*;
import java.util.*;

/** Formatter's %t conversions. */
public class TimeFormats {
  static long millis() { return noted(random.nextLong() >>> 22); }

  static String time() {
    return noted("%" + one("t", "t", "T", "12t") + one("HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".split("")));
  }

  static Calendar calendar() {
    Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT+08:00"));
    calendar.setTimeInMillis(millis());
    return calendar;
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 200;
    check("millis", () -> String.format(time(), millis()));
    check("dates", () -> String.format(time(), new Date(millis())));
    check("calendars", () -> String.format(time(), calendar()));
    check("local dates", () -> String.format(time(), LocalDate.ofEpochDay(millis() % 40000)));
    check("local times", () -> String.format(time(), LocalDateTime.of(2020, 2, 29, 0, 0).plusNanos(millis() * 999)));
  }
}

/* expected output
millis -376347517
dates -437471596
calendars 689018412
local dates 645427896
local times -1216220893
*/
