import static support.Draws.*;

import java.util.*;

/** Seeded calls of commons-lang's and commons-lang3's date functions. */
public class CommonsDates {
  static Date date() { return noted(new Date(random.nextLong() >>> 22)); }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 100;
    comparesMessages = false;
    check("lang addDays", () -> org.apache.commons.lang.time.DateUtils.addDays(date(), random.nextInt(99) - 50));
    check("lang addMonths", () -> org.apache.commons.lang.time.DateUtils.addMonths(date(), random.nextInt(99) - 50));
    check("lang addWeeks", () -> org.apache.commons.lang.time.DateUtils.addWeeks(date(), random.nextInt(99) - 50));
    check("lang addHours", () -> org.apache.commons.lang.time.DateUtils.addHours(date(), random.nextInt(99) - 50));
    check("lang isSameDay", () ->
        org.apache.commons.lang.time.DateUtils.isSameDay(new Date(random.nextInt(1 << 28)), new Date(0)));
    check("lang format",
        ()
            -> org.apache.commons.lang.time.DateFormatUtils.format(
                date(), pick(4, "yyyy-", "yy ", "MMM ", "MM/", "dd ", "HH:mm ", "E ", "Z ")));
    check("lang parseDate",
        ()
            -> org.apache.commons.lang.time.DateUtils.parseDate(
                "2020" + pick(3, "-1", "-02", "/13", "x"), new String[] {"yyyy-MM-dd", "yyyy/MM"}));
    check("lang3 addDays", () -> org.apache.commons.lang3.time.DateUtils.addDays(date(), random.nextInt(99) - 50));
    check("lang3 addMonths", () -> org.apache.commons.lang3.time.DateUtils.addMonths(date(), random.nextInt(99) - 50));
    check("lang3 addWeeks", () -> org.apache.commons.lang3.time.DateUtils.addWeeks(date(), random.nextInt(99) - 50));
    check("lang3 addHours", () -> org.apache.commons.lang3.time.DateUtils.addHours(date(), random.nextInt(99) - 50));
    check("lang3 isSameDay", () ->
        org.apache.commons.lang3.time.DateUtils.isSameDay(new Date(random.nextInt(1 << 28)), new Date(0)));
    check("lang3 format",
        ()
            -> org.apache.commons.lang3.time.DateFormatUtils.format(
                date(), pick(4, "yyyy-", "yy ", "MMM ", "MM/", "dd ", "HH:mm ", "E ", "Z ")));
    check("lang3 parseDate",
        ()
            -> org.apache.commons.lang3.time.DateUtils.parseDate(
                "2020" + pick(3, "-1", "-02", "/13", "x"), new String[] {"yyyy-MM-dd", "yyyy/MM"}));
  }
}

/* expected output
lang addDays -798458031
lang addMonths -1893071876
lang addWeeks -431838015
lang addHours 812667257
lang isSameDay 1667670402
lang format -907119781
lang parseDate 1143472598
lang3 addDays 1282032749
lang3 addMonths 1301200403
lang3 addWeeks 817608684
lang3 addHours 609603094
lang3 isSameDay -235735808
lang3 format 1721926601
lang3 parseDate 1328933179
*/
