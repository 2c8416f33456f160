import static support.Digest.*;
import static support.Outcomes.*;

import java.time.*;
import java.time.format.TextStyle;
import java.time.temporal.*;
import java.util.*;

public class TimeArithmetic {
  public static void main(String[] args) throws Exception {
    ZoneId[] zones = {ZoneId.of("America/New_York"), ZoneId.of("Asia/Shanghai"), ZoneOffset.ofHoursMinutes(5, 30),
        ZoneId.of("UTC"), ZoneId.of("GMT+8")};
    WeekFields weeks = WeekFields.of(Locale.US);
    List<TemporalField> all = new ArrayList<>(List.of(ChronoField.values()));
    all.addAll(List.of(weeks.weekOfYear(), weeks.weekOfMonth(), weeks.dayOfWeek(), weeks.weekBasedYear(),
        IsoFields.WEEK_OF_WEEK_BASED_YEAR));
    List<java.util.function.Function<ZonedDateTime, Temporal>> views = List.of(t
        -> t,
        ZonedDateTime::toLocalDate, ZonedDateTime::toLocalTime, ZonedDateTime::toLocalDateTime,
        ZonedDateTime::toInstant, ZonedDateTime::toOffsetDateTime, YearMonth::from, Year::from);
    for (var view : views) {
      for (int i = 0; i < 200; i++) {
        ZonedDateTime base =
            Instant.ofEpochSecond(1500000000L + random.nextInt() / 8, i % 2 * random.nextInt(1000000000))
                .atZone(any(zones));
        Temporal first = view.apply(base);
        Temporal second = view.apply(base.plusSeconds(random.nextInt() >> 4 + random.nextInt(20)));
        ChronoUnit unit = ChronoUnit.values()[random.nextInt(11)];
        TemporalField field = all.get(random.nextInt(all.size()));
        int amount = random.nextInt(40) - 5;
        note(() -> first + " " + first.hashCode() + " " + ((Comparable<Object>) first).compareTo(second));
        note(()
                 -> first + " " + amount + unit + " " + first.plus(amount, unit) + " " + second + " "
                + unit.between(first, second));
        if (field instanceof ChronoField)
          note(() -> first + " " + field + " " + first.range(field) + " " + first.getLong(field));
        if (first.isSupported(field) && (field != weeks.weekBasedYear() || first instanceof LocalDate))
          note(() -> first + " " + field + " " + first.with(field, first.getLong(field) + amount % 2));
        note(() -> Duration.between(first, second));
      }
      show(() -> digest);
    }
    for (int i = 0; i < 200; i++) {
      LocalDate date = LocalDate.ofEpochDay(random.nextInt(2000000) - 1000000);
      LocalDate other = date.plusDays(random.nextInt(1000) - 500);
      DayOfWeek day = any(DayOfWeek.values());
      Duration span = Duration.ofMillis(random.nextInt() >> random.nextInt(30));
      note(()
               -> Period.between(date, other) + " " + date.minus(Period.between(date, other)) + " "
              + date.with(TemporalAdjusters.next(day)) + date.with(TemporalAdjusters.previousOrSame(day))
              + date.with(TemporalAdjusters.lastInMonth(day)) + date.with(day)
              + date.with(TemporalAdjusters.dayOfWeekInMonth(3, day)) + date.get(IsoFields.QUARTER_OF_YEAR)
              + date.get(IsoFields.DAY_OF_QUARTER));
      note(()
               -> span + " " + span.toMillis() + " " + span.toMinutes() + " " + span.dividedBy(7)
              + Duration.parse(span.toString()) + span.truncatedTo(ChronoUnit.SECONDS));
    }
    show(() -> digest);
    LocalDateTime skipped = LocalDateTime.of(2021, Month.MARCH, 14, 2, 30);
    show(()
             -> skipped.atZone(zones[0]) + " "
            + skipped.withMonth(11).withDayOfMonth(7).minusHours(1).atZone(zones[0]).withLaterOffsetAtOverlap());
    show(()
             -> skipped.truncatedTo(ChronoUnit.HOURS).plusWeeks(1).toEpochSecond(ZoneOffset.of("+8")) + " "
            + skipped.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.CHINA));
    show(() -> LocalDate.of(2021, 2, 29));
    show(() -> LocalDate.of(2021, 4, 31));
    show(() -> LocalTime.of(24, 0));
    show(() -> ZoneId.of("CST"));
    show(() -> ZoneOffset.of("8"));
    show(()
             -> Period.parse("P1Y14M2W").normalized() + " " + YearMonth.of(2024, 2).atEndOfMonth() + " "
            + ZoneId.systemDefault());
  }
}

/* expected output
239449493
740497216
-1361524973
-796366720
-1820879660
1524655304
1890636011
2156385
639251443
2021-03-14T03:30-04:00[America/New_York] 2021-11-07T01:30-05:00[America/New_York]
1616263200 星期日
java.time.DateTimeException: Invalid date 'February 29' as '2021' is not a leap year
java.time.DateTimeException: Invalid date 'APRIL 31'
java.time.DateTimeException: Invalid value for HourOfDay (valid values 0 - 23): 24
java.time.zone.ZoneRulesException: Unknown time-zone ID: CST
java.time.DateTimeException: Invalid ID for ZoneOffset, invalid format: 8
P2Y2M14D 2024-02-29 UTC
*/
