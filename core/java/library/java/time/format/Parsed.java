package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import shufflelab.time.Days;
import shufflelab.time.InZone;
import shufflelab.time.Problems;
import shufflelab.time.Resolved;
import shufflelab.time.Units;

/** The fields found in a text and, once resolved, the date and time that they make. */
final class Parsed implements TemporalAccessor, InZone, Resolved {
  private static final ChronoField[] FIELDS = ChronoField.values();

  final Locale locale;
  boolean ignoresCase;
  boolean isLenient;
  ZoneId zone;
  /** What a zone's name says about daylight saving. */
  ZoneOffset namedOffset;

  private long[] values = new long[FIELDS.length];
  /** A bit for each ChronoField that is present. */
  private int present;
  /** Null while there is no other kind of field. */
  private Map<TemporalField, Long> others;
  private LocalDate date;
  private LocalTime time;
  private ResolverStyle style;

  Parsed(Locale locale) { this.locale = locale; }

  Parsed(Parsed original) {
    locale = original.locale;
    copy(original);
  }

  void copy(Parsed original) {
    ignoresCase = original.ignoresCase;
    zone = original.zone;
    present = original.present;
    values = original.values;  // A value never changes while its bit is set, so this can be shared.
    others = original.others == null ? null : new LinkedHashMap<>(original.others);
  }

  boolean has(ChronoField field) { return (present >> field.ordinal() & 1) != 0; }

  /** False if the field already has another value. */
  boolean put(TemporalField field, long value) {
    if (!(field instanceof ChronoField own)) {
      if (others == null) others = new LinkedHashMap<>();
      return others.computeIfAbsent(field, key -> value) == value;
    }
    int index = own.ordinal();
    if ((present >> index & 1) != 0) return values[index] == value;
    present |= 1 << index;
    values[index] = value;
    return true;
  }

  private long take(ChronoField field) {
    int index = field.ordinal();
    if ((present >> index & 1) == 0) return 0;
    present &= ~(1 << index);
    return values[index];
  }

  private long takeValid(ChronoField field) {
    return style == ResolverStyle.LENIENT ? take(field) : field.checkValidValue(take(field));
  }

  private void derive(ChronoField field, long value, ChronoField source) {
    if (put(field, value)) return;
    throw new DateTimeException("Conflict found: " + field + " " + values[field.ordinal()] + " differs from " + field
        + " " + value + " while resolving  " + source);
  }

  void resolve(ResolverStyle style) {
    this.style = style;
    if (present == 1 << INSTANT_SECONDS.ordinal()) put(NANO_OF_SECOND, 0);
    resolveDate();
    long extraDays = resolveTime();
    if (date != null) crossCheck(date);
    if (time != null) crossCheck(time);
    if (date == null || time == null) return;
    if (extraDays != 0) date = date.plusDays(extraDays);
    if (has(OFFSET_SECONDS)) {
      put(INSTANT_SECONDS, date.toEpochSecond(time, ZoneOffset.from(this)));
    } else if (zone != null) {
      put(INSTANT_SECONDS, ZonedDateTime.ofLocal(date.atTime(time), zone, namedOffset).toEpochSecond());
    }
  }

  Parsed resolvedTo(long localMillis, boolean hasTime) {
    long day = Math.floorDiv(localMillis, Days.MILLIS);
    date = LocalDate.ofEpochDay(day);
    if (hasTime) time = LocalTime.ofNanoOfDay((localMillis - day * Days.MILLIS) * 1_000_000);
    return this;
  }

  private void resolveDate() {
    if (has(YEAR_OF_ERA) && (style != ResolverStyle.STRICT || has(ERA))) {
      long year = takeValid(YEAR_OF_ERA);
      derive(YEAR, has(ERA) && take(ERA) == 0 ? 1 - year : year, YEAR_OF_ERA);
    }
    if (has(EPOCH_DAY)) {
      date = LocalDate.ofEpochDay(take(EPOCH_DAY));
    } else if (has(YEAR) && has(MONTH_OF_YEAR) && has(DAY_OF_MONTH)) {
      int year = YEAR.checkValidIntValue(take(YEAR));
      int month = (int) takeValid(MONTH_OF_YEAR);
      int day = (int) takeValid(DAY_OF_MONTH);
      if (style == ResolverStyle.SMART && day > 28) day = Math.min(day, Days.monthLength(month, Days.isLeap(year)));
      date = style == ResolverStyle.LENIENT ? LocalDate.ofEpochDay(Days.of(year, month, day))
                                            : LocalDate.of(year, month, day);
    } else if (has(YEAR) && has(DAY_OF_YEAR)) {
      date =
          LocalDate.ofYearDay(YEAR.checkValidIntValue(take(YEAR)), DAY_OF_YEAR.checkValidIntValue(take(DAY_OF_YEAR)));
    } else if (others != null) {
      WeekFields weeks = WeekFields.of(locale);
      resolveWeekDate(weeks.weekBasedYear(), weeks.weekOfWeekBasedYear(), weeks.dayOfWeek());
      resolveWeekDate(IsoFields.WEEK_BASED_YEAR, IsoFields.WEEK_OF_WEEK_BASED_YEAR, DAY_OF_WEEK);
    }
  }

  private void resolveWeekDate(TemporalField year, TemporalField week, TemporalField localDay) {
    if (!others.containsKey(year) || !others.containsKey(week) || !has(DAY_OF_WEEK) && !others.containsKey(localDay)) {
      return;
    }
    long day = has(DAY_OF_WEEK) ? LocalDate.EPOCH.with(DAY_OF_WEEK, take(DAY_OF_WEEK)).getLong(localDay)
                                : others.remove(localDay);
    date = LocalDate.of(others.remove(year).intValue(), 7, 1).with(week, others.remove(week)).with(localDay, day);
  }

  /** Returns the days by which the time runs over, as 24:00 does. */
  private long resolveTime() {
    if (has(CLOCK_HOUR_OF_DAY)) derive(HOUR_OF_DAY, takeClockHour(CLOCK_HOUR_OF_DAY), CLOCK_HOUR_OF_DAY);
    if (has(CLOCK_HOUR_OF_AMPM)) derive(HOUR_OF_AMPM, takeClockHour(CLOCK_HOUR_OF_AMPM), CLOCK_HOUR_OF_AMPM);
    if (has(HOUR_OF_AMPM) && has(AMPM_OF_DAY)) {
      derive(HOUR_OF_DAY, takeValid(AMPM_OF_DAY) * 12 + takeValid(HOUR_OF_AMPM), AMPM_OF_DAY);
    }
    if (has(MICRO_OF_SECOND)) put(NANO_OF_SECOND, takeValid(MICRO_OF_SECOND) * 1000);
    if (has(MILLI_OF_SECOND)) put(NANO_OF_SECOND, takeValid(MILLI_OF_SECOND) * 1_000_000);
    if (!has(HOUR_OF_DAY)) {
      for (ChronoField field :
          new ChronoField[] {NANO_OF_DAY, MICRO_OF_DAY, MILLI_OF_DAY, SECOND_OF_DAY, MINUTE_OF_DAY}) {
        if (has(field)) time = LocalTime.MIDNIGHT.with(field, take(field));
      }
      return 0;
    }
    if (has(SECOND_OF_MINUTE) ? !has(MINUTE_OF_HOUR) : has(NANO_OF_SECOND)) return 0;
    long minute = takeValid(MINUTE_OF_HOUR);
    long nanos = takeValid(NANO_OF_SECOND);
    boolean mayEndDay = style == ResolverStyle.SMART && minute == 0 && nanos == 0
        && (!has(SECOND_OF_MINUTE) || getLong(SECOND_OF_MINUTE) == 0) && getLong(HOUR_OF_DAY) == 24;
    long hour = mayEndDay ? take(HOUR_OF_DAY) : takeValid(HOUR_OF_DAY);
    nanos += ((hour * 60 + minute) * 60 + takeValid(SECOND_OF_MINUTE)) * Units.SECOND;
    time = LocalTime.ofNanoOfDay(Math.floorMod(nanos, Units.DAY));
    return Math.floorDiv(nanos, Units.DAY);
  }

  private long takeClockHour(ChronoField field) {
    long hour = style == ResolverStyle.SMART && getLong(field) == 0 ? take(field) : takeValid(field);
    return hour == field.range().getMaximum() ? 0 : hour;
  }

  private void crossCheck(TemporalAccessor resolved) {
    if (present == 0 && others == null) return;
    for (Map.Entry<TemporalField, Long> entry : unresolved().entrySet()) {
      TemporalField field = entry.getKey();
      if (!resolved.isSupported(field)) continue;
      if (resolved.getLong(field) != entry.getValue()) {
        throw new DateTimeException("Conflict found: Field " + field + " " + resolved.getLong(field) + " differs from "
            + field + " " + entry.getValue() + " derived from " + resolved);
      }
      if (field instanceof ChronoField own) take(own);
    }
  }

  private Map<TemporalField, Long> unresolved() {
    Map<TemporalField, Long> fields = others == null ? new LinkedHashMap<>() : new LinkedHashMap<>(others);
    for (int bits = present; bits != 0; bits &= bits - 1) {
      int index = Integer.numberOfTrailingZeros(bits);
      fields.put(FIELDS[index], values[index]);
    }
    return fields;
  }

  public ZoneId getZone() { return zone; }
  public LocalDate date() { return date; }
  public LocalTime time() { return time; }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField own && has(own) || date != null && date.isSupported(field)
        || time != null && time.isSupported(field) || others != null && others.containsKey(field);
  }

  public long getLong(TemporalField field) {
    if (field instanceof ChronoField own && has(own)) return values[own.ordinal()];
    if (date != null && field.isDateBased()) return date.getLong(field);
    if (time != null && field.isTimeBased()) return time.getLong(field);
    if (others != null && others.containsKey(field)) return others.get(field);
    throw Problems.unsupported(field);
  }

  public String toString() {
    Object resolved = date == null ? time : time == null ? date : date.atTime(time);
    return unresolved() + ",ISO" + (zone == null ? "" : "," + zone)
        + (resolved == null ? "" : " resolved to " + resolved);
  }
}
