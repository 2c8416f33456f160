import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;

/** Formatter's %t conversions. */
public class TimeFormats {
  /** Set to see each call that a digest covers. */
  static final boolean SHOWS_CALLS = false;
  static final StringBuilder arguments = new StringBuilder();
  static Random random;

  static void check(String name, Callable<Object> call) {
    random = new Random(name.hashCode());
    int digest = 0;
    for (int i = 0; i < 200; i++) {
      arguments.setLength(0);
      String result;
      try {
        result = Arrays.deepToString(new Object[] {call.call()});
      } catch (Exception e) {
        result = e.toString();
      }
      digest = digest * 31 + result.hashCode();
      if (SHOWS_CALLS) System.out.println(name + arguments + " " + result);
    }
    System.out.println(name + " " + digest);
  }

  static <T> T noted(T value) {
    if (SHOWS_CALLS) arguments.append(Arrays.deepToString(new Object[] {value}));
    return value;
  }

  static String pick(int most, String... pieces) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(most + 1); count > 0; count--) text.append(pieces[random.nextInt(pieces.length)]);
    return noted(text.toString());
  }

  static String one(String... choices) { return choices[random.nextInt(choices.length)]; }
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
