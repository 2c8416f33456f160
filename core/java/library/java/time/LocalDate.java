package java.time;

import static java.time.temporal.ChronoField.*;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import shufflelab.time.Days;
import shufflelab.time.Digits;
import shufflelab.time.Problems;
import shufflelab.time.Resolved;
import shufflelab.time.Units;

/** A date without a time or zone. */
public final class LocalDate extends TimeValue<LocalDate> implements HasDate<LocalDate>, TemporalAdjuster {
  public static final LocalDate MIN = new LocalDate(-999_999_999, 1, 1);
  public static final LocalDate MAX = new LocalDate(999_999_999, 12, 31);
  public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

  final int year;
  final int month;
  final int day;

  private LocalDate(int year, int month, int day) {
    this.year = year;
    this.month = month;
    this.day = day;
  }

  public static LocalDate now() { return now(ZoneId.systemDefault()); }
  public static LocalDate now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
  public static LocalDate ofInstant(Instant instant, ZoneId zone) {
    return LocalDateTime.ofInstant(instant, zone).toLocalDate();
  }
  public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }
  public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }
  public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
    return formatter.parse(text, LocalDate::from);
  }

  public static LocalDate of(int year, int month, int day) {
    YEAR.checkValidValue(year);
    MONTH_OF_YEAR.checkValidValue(month);
    DAY_OF_MONTH.checkValidValue(day);
    if (day <= 28 || day <= Days.monthLength(month, Days.isLeap(year))) return new LocalDate(year, month, day);
    if (day == 29) throw new DateTimeException("Invalid date 'February 29' as '" + year + "' is not a leap year");
    throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
  }

  public static LocalDate ofYearDay(int year, int dayOfYear) {
    YEAR.checkValidValue(year);
    if (DAY_OF_YEAR.checkValidValue(dayOfYear) == 366 && !Days.isLeap(year)) {
      throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
    }
    return ofEpochDay(Days.of(year, 1, dayOfYear));
  }

  public static LocalDate ofEpochDay(long epochDay) {
    long date = Days.toDate(EPOCH_DAY.checkValidValue(epochDay), false);
    return new LocalDate(Days.year(date), Days.month(date), Days.dayOfMonth(date));
  }

  public static LocalDate from(TemporalAccessor temporal) {
    if (temporal instanceof Resolved found && found.date() != null) return found.date();
    if (temporal instanceof HasDate<?> dated) return dated.toLocalDate();
    Problems.require(temporal, EPOCH_DAY, EPOCH_DAY, "LocalDate");
    return ofEpochDay(temporal.getLong(EPOCH_DAY));
  }

  boolean has(ChronoField field) { return field.isDateBased(); }
  boolean has(ChronoUnit unit) { return unit.isDateBased(); }

  long valueOf(ChronoField field) {
    return switch (field) {
      case DAY_OF_WEEK -> Days.weekday(toEpochDay());
      case ALIGNED_DAY_OF_WEEK_IN_MONTH -> (day - 1) % 7 + 1;
      case ALIGNED_DAY_OF_WEEK_IN_YEAR -> (getDayOfYear() - 1) % 7 + 1;
      case DAY_OF_MONTH -> day;
      case DAY_OF_YEAR -> getDayOfYear();
      case EPOCH_DAY -> toEpochDay();
      case ALIGNED_WEEK_OF_MONTH -> (day + 6) / 7;
      case ALIGNED_WEEK_OF_YEAR -> (getDayOfYear() + 6) / 7;
      case MONTH_OF_YEAR -> month;
      case PROLEPTIC_MONTH -> monthCount();
      case YEAR_OF_ERA -> year > 0 ? year : 1 - year;
      case YEAR -> year;
      default -> year > 0 ? 1 : 0;
    };
  }

  LocalDate changed(ChronoField field, long value) {
    long change = value - valueOf(field);
    return switch (field) {
      case DAY_OF_MONTH -> of(year, month, (int) value);
      case DAY_OF_YEAR -> ofYearDay(year, (int) value);
      case ALIGNED_WEEK_OF_MONTH, ALIGNED_WEEK_OF_YEAR -> plusWeeks(change);
      case MONTH_OF_YEAR, PROLEPTIC_MONTH -> plusMonths(change);
      case YEAR_OF_ERA -> plusYears(year > 0 ? change : -change);
      case YEAR -> plusYears(change);
      case ERA -> change == 0 ? this : withYear(1 - year);
      default -> plusDays(change);
    };
  }

  LocalDate moved(long amount, ChronoUnit unit) {
    if (unit == ChronoUnit.DAYS) return ofEpochDay(Math.addExact(toEpochDay(), amount));
    if (unit == ChronoUnit.WEEKS) return plusDays(Math.multiplyExact(amount, 7L));
    if (unit == ChronoUnit.ERAS) return with(ERA, valueOf(ERA) + amount);
    long months = monthCount() + Math.multiplyExact(amount, Units.months(unit));
    int newYear = YEAR.checkValidIntValue(Math.floorDiv(months, 12L));
    int newMonth = (int) (months - newYear * 12L) + 1;
    return new LocalDate(newYear, newMonth, Math.min(day, Days.monthLength(newMonth, Days.isLeap(newYear))));
  }

  long unitsUntil(Temporal temporal, ChronoUnit unit) {
    LocalDate end = from(temporal);
    if (unit == ChronoUnit.DAYS) return end.toEpochDay() - toEpochDay();
    if (unit == ChronoUnit.WEEKS) return unitsUntil(end, ChronoUnit.DAYS) / 7;
    if (unit == ChronoUnit.ERAS) return end.valueOf(ERA) - valueOf(ERA);
    return ((end.monthCount() - monthCount()) * 32 + end.day - day) / 32 / Units.months(unit);
  }

  private long monthCount() { return year * 12L + month - 1; }

  public Period until(LocalDate end) {
    long months = unitsUntil(end, ChronoUnit.MONTHS);
    long days = end.day - day;
    if (days < 0 && end.monthCount() > monthCount()) days = end.toEpochDay() - plusMonths(months).toEpochDay();
    else if (days > 0 && end.monthCount() < monthCount()) days -= end.lengthOfMonth();
    return Period.of((int) (months / 12), (int) (months % 12), (int) days);
  }

  public Stream<LocalDate> datesUntil(LocalDate end) {
    if (end.isBefore(this)) throw new IllegalArgumentException(end + " < " + this);
    return LongStream.range(toEpochDay(), end.toEpochDay()).mapToObj(LocalDate::ofEpochDay);
  }

  public LocalDate toLocalDate() { return this; }
  public long toEpochDay() { return Days.of(year, month, day); }
  public long toEpochSecond(LocalTime time, ZoneOffset offset) { return atTime(time).toEpochSecond(offset); }
  public boolean isLeapYear() { return Days.isLeap(year); }
  public int lengthOfMonth() { return Days.monthLength(month, isLeapYear()); }
  public int lengthOfYear() { return isLeapYear() ? 366 : 365; }
  public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
  public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0, 0); }
  public LocalDateTime atTime(int hour, int minute, int second) { return atTime(hour, minute, second, 0); }
  public LocalDateTime atTime(int hour, int minute, int second, int nano) {
    return atTime(LocalTime.of(hour, minute, second, nano));
  }
  public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }
  public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
  public Temporal adjustInto(Temporal temporal) { return temporal.with(EPOCH_DAY, toEpochDay()); }
  public boolean isEqual(LocalDate other) { return compareTo(other) == 0; }

  public int compareTo(LocalDate other) {
    return year != other.year ? year - other.year : month != other.month ? month - other.month : day - other.day;
  }

  public int hashCode() { return year & ~0x7ff ^ (year << 11) + (month << 6) + day; }

  public String toString() {
    return (year > 9999 ? "+" : "") + Digits.padded(year, 4) + (month < 10 ? "-0" : "-") + month
        + (day < 10 ? "-0" : "-") + day;
  }
}
