import static support.Digest.*;
import static support.Outcomes.*;

import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

public class TimeFormats {
  public static void main(String[] args) throws Exception {
    List<DateTimeFormatter> formatters = new ArrayList<>(List.of(DateTimeFormatter.ISO_LOCAL_DATE,
        DateTimeFormatter.ISO_LOCAL_DATE_TIME, DateTimeFormatter.ISO_OFFSET_DATE_TIME, DateTimeFormatter.ISO_DATE,
        DateTimeFormatter.BASIC_ISO_DATE, DateTimeFormatter.ISO_WEEK_DATE, DateTimeFormatter.ISO_ORDINAL_DATE,
        DateTimeFormatter.RFC_1123_DATE_TIME, DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)));
    for (String pattern : new String[] {"yyyy-MM-dd HH:mm:ss", "yyyyMMddHHmmssSSS", "M/d/yy h:mm a",
             "dd/MMM/yyyy:HH:mm:ss Z", "EEEE, MMMM d, uuuu 'at' H", "yyyy-MM-dd[ HH:mm[:ss]]X", "yyyy QQQ D"}) {
      formatters.add(DateTimeFormatter.ofPattern(pattern));
    }
    for (DateTimeFormatter formatter : formatters) {
      show(() -> formatter.format(Instant.ofEpochMilli(1600000000120L).atOffset(ZoneOffset.ofHours(-7))));
      for (int i = 0; i < 80; i++) {
        OffsetDateTime time = Instant.ofEpochMilli(random.nextLong() % 4000000000000L)
                                  .atOffset(ZoneOffset.ofHours(random.nextInt(5) - 2));
        StringBuilder text = new StringBuilder(time.format(formatter));
        int at = random.nextInt(text.length());
        if (i % 4 > 0) text.replace(at, at + 1, any(new String[] {"", "3", "0", "1", " ", "-"}));
        note(() -> {
          TemporalAccessor parsed = formatter.parse(text);
          return text + " " + LocalDate.from(parsed)
              + (parsed.isSupported(ChronoField.NANO_OF_DAY) ? LocalTime.from(parsed) : "")
              + (parsed.isSupported(ChronoField.INSTANT_SECONDS) ? Instant.from(parsed) : "");
        });
      }
      show(() -> digest);
    }
    for (String text : new String[] {
             "2021-02-30 24:00", "2021-02-32 00:00", "2021-2-3 00:00", "2021-02-03 00:00:00", "2021-02-03 25:00"}) {
      show(() -> LocalDateTime.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")));
    }
    show(() -> LocalDateTime.parse("2021-02-03", DateTimeFormatter.ofPattern("yyyy-MM-dd")));
    show(() -> LocalDate.of(2021, 1, 1).format(DateTimeFormatter.ofPattern("HH")));
    show(() -> LocalDate.of(2021, 12, 31).format(DateTimeFormatter.ofPattern("YYYY w e W yyyy年MMM E", Locale.CHINA)));
    show(() -> DateTimeFormatter.ofPattern("yyyy").format(Instant.EPOCH));
    show(() -> DateTimeFormatter.ofPattern("yyyy HH z VV").withZone(ZoneId.of("Asia/Shanghai")).format(Instant.EPOCH));
    show(() -> ZonedDateTime.parse("2021-07-01T10:00-04:00[America/New_York]").format(DateTimeFormatter.ISO_DATE_TIME));
    show(()
             -> ZonedDateTime.parse(
                 "Thu Jul 01 10:00:00 PDT 2021", DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss z yyyy")));
    show(()
             -> Instant.parse("2021-07-01T10:00:00.5Z") + " " + OffsetDateTime.parse("2021-07-01T10:00+08") + " "
            + YearMonth.parse("2021-07") + " " + LocalTime.parse("10:15"));
    show(() -> Instant.parse("2021-07-01 10:00:00"));
    show(() -> DateTimeFormatter.ofPattern("yyyy-MM-ddTHH"));
    show(()
             -> LocalDate.parse("JAN 2020",
                 new DateTimeFormatterBuilder()
                     .parseCaseInsensitive()
                     .appendPattern("MMM yyyy")
                     .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
                     .toFormatter()));
  }
}

/* expected output
2020-09-13
683586573
2020-09-13T05:26:40.12
-268473622
2020-09-13T05:26:40.12-07:00
1383709070
2020-09-13-07:00
-1783879949
20200913-0700
2068723681
2020-W37-7-07:00
-1779235786
2020-257-07:00
1095167145
Sun, 13 Sep 2020 05:26:40 -0700
-1725813837
Sep 13, 2020, 5:26:40 AM
-1222620032
2020-09-13 05:26:40
-341800434
20200913052640120
-895126622
9/13/20 5:26 AM
-1510266327
13/Sep/2020:05:26:40 -0700
1803835688
Sunday, September 13, 2020 at 5
-86247931
2020-09-13 05:26:40-07
-948963595
2020 Q3 257
886538854
2021-03-01T00:00
java.time.format.DateTimeParseException: Text '2021-02-32 00:00' could not be parsed: Invalid value for DayOfMonth (valid values 1 - 28/31): 32
java.time.format.DateTimeParseException: Text '2021-2-3 00:00' could not be parsed at index 5
java.time.format.DateTimeParseException: Text '2021-02-03 00:00:00' could not be parsed, unparsed text found at index 16
java.time.format.DateTimeParseException: Text '2021-02-03 25:00' could not be parsed: Invalid value for HourOfDay (valid values 0 - 23): 25
java.time.format.DateTimeParseException: Text '2021-02-03' could not be parsed: Unable to obtain LocalDateTime from TemporalAccessor: {},ISO resolved to 2021-02-03 of type java.time.format.Parsed
java.time.temporal.UnsupportedTemporalTypeException: Unsupported field: HourOfDay
2022 1 5 5 2021年12月 周五
java.time.temporal.UnsupportedTemporalTypeException: Unsupported field: YearOfEra
1970 08 CST Asia/Shanghai
2021-07-01T10:00:00-04:00[America/New_York]
2021-07-01T10:00-07:00[America/Los_Angeles]
2021-07-01T10:00:00.500Z 2021-07-01T10:00+08:00 2021-07 10:15
java.time.format.DateTimeParseException: Text '2021-07-01 10:00:00' could not be parsed at index 10
java.lang.IllegalArgumentException: Unknown pattern letter: T
2020-01-01
*/
