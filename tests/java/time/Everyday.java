import java.io.Serializable;
import java.text.SimpleDateFormat;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.stream.*;

public class Everyday {
  public static void main(String[] args) throws Exception {
    List<LocalDate> dates =
        Stream.of("2021-03-04", "2019-12-31", "2021-01-01").map(LocalDate::parse).collect(Collectors.toList());
    Collections.sort(dates);
    System.out.println(dates.stream().collect(Collectors.groupingBy(LocalDate::getYear)));
    System.out.println(dates.stream().max(Comparator.comparing(LocalDate::getDayOfWeek)).get().plusDays(1).getMonth());
    System.out.println(new TreeSet<>(dates).first().isBefore(Collections.max(dates, LocalDate::compareTo)));
    System.out.println(ChronoUnit.DAYS.between(dates.get(0), dates.get(2)) + " " + dates.get(0).until(dates.get(2)));
    Serializable start = dates.get(0).atStartOfDay(ZoneId.systemDefault()).toInstant();
    System.out.println(
        Date.from((Instant) start).toInstant().atZone(ZoneId.of("Asia/Shanghai")).toLocalDateTime().getHour());
    for (String pattern :
        new String[] {"yyyy-MM", "yyyyMMdd", "yyyy-MM-dd HH", "yyyy-MM-dd HH:ss", "yyyyy-MM-dd", "dd dd"}) {
      DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern);
      for (int year : new int[] {1, 1599, 1600, 9999, 10000}) {
        LocalDateTime time = LocalDateTime.of(year, 2, 3, 4, 5, 6);
        System.out.print(time.format(formatter) + " "
            + new SimpleDateFormat(pattern).format(time.toEpochSecond(ZoneOffset.UTC) * 1000) + "|");
      }
      System.out.println(formatter.parse(LocalDateTime.of(2020, 1, 2, 3, 4).format(formatter))
              .isSupported(java.time.temporal.ChronoField.NANO_OF_DAY));
    }
    TimeZone.setDefault(TimeZone.getTimeZone("Asia/Shanghai"));
    SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm");
    System.out.println(format.parse("1988-07-01 12:00") + " " + format.format(new Date(583729200000L)));
    format.setTimeZone(TimeZone.getTimeZone("GMT-5"));
    System.out.println(
        format.parse("2020-07-01 12:00").getTime() + " " + format.getCalendar().get(Calendar.HOUR_OF_DAY));
    System.out.println(String.format("%tF %<tT %tA", new Date(0), dates.get(0)));
  }
}

/* expected output
{2019=[2019-12-31], 2021=[2021-01-01, 2021-03-04]}
JANUARY
true
429 P1Y2M4D
8
0001-02 0001-02|1599-02 1599-02|1600-02 1600-02|9999-02 9999-02|+10000-02 10000-02|false
00010203 00010205|15990203 15990203|16000203 16000203|99990203 99990203|+100000203 100000203|false
0001-02-03 04 0001-02-05 04|1599-02-03 04 1599-02-03 04|1600-02-03 04 1600-02-03 04|9999-02-03 04 9999-02-03 04|+10000-02-03 04 10000-02-03 04|true
0001-02-03 04:06 0001-02-05 04:06|1599-02-03 04:06 1599-02-03 04:06|1600-02-03 04:06 1600-02-03 04:06|9999-02-03 04:06 9999-02-03 04:06|+10000-02-03 04:06 10000-02-03 04:06|false
00001-02-03 00001-02-05|01599-02-03 01599-02-03|01600-02-03 01600-02-03|09999-02-03 09999-02-03|10000-02-03 10000-02-03|false
03 03 05 05|03 03 03 03|03 03 03 03|03 03 03 03|03 03 03 03|false
Fri Jul 01 12:00:00 CDT 1988 1988-07-01 12:00
1593622800000 12
1970-01-01 08:00:00 Tuesday
*/
