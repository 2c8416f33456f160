package java.util;

import java.time.ZonedDateTime;
import shufflelab.time.Days;
import shufflelab.time.Zone;

/** The Gregorian calendar, and the Julian one before October 1582. */
public class GregorianCalendar extends Calendar {
  public static final int BC = 0;
  public static final int AD = 1;

  private static final int HOUR_MILLIS = 3_600_000;
  private static final String FIELD_NAMES = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR "
      + "DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET DST_OFFSET";
  private static final int[] MINIMUM = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR_MILLIS, 0};
  private static final int[] MAXIMUM =
      {1, 292_278_994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 14 * HOUR_MILLIS, 2 * HOUR_MILLIS};

  // These go with the computed fields. The year before 1 is 0.
  private long day;
  private int year;

  public GregorianCalendar() { this(TimeZone.getDefault()); }
  public GregorianCalendar(TimeZone zone) { this(zone, Locale.getDefault(Locale.Category.FORMAT)); }
  public GregorianCalendar(Locale locale) { this(TimeZone.getDefault(), locale); }

  public GregorianCalendar(TimeZone zone, Locale locale) {
    super(zone, locale);
    setTimeInMillis(System.currentTimeMillis());
  }

  public GregorianCalendar(int year, int month, int dayOfMonth) { this(year, month, dayOfMonth, 0, 0, 0); }

  public GregorianCalendar(int year, int month, int dayOfMonth, int hourOfDay, int minute) {
    this(year, month, dayOfMonth, hourOfDay, minute, 0);
  }

  public GregorianCalendar(int year, int month, int dayOfMonth, int hourOfDay, int minute, int second) {
    super(TimeZone.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
    set(year, month, dayOfMonth, hourOfDay, minute, second);
    values[AM_PM] = hourOfDay >= 12 && hourOfDay < 24 ? PM : AM;
    values[HOUR] = hourOfDay - 12 * values[AM_PM];
    recency[AM_PM] = recency[HOUR] = COMPUTED;
  }

  public static GregorianCalendar from(ZonedDateTime time) {
    GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(time.getZone()), Locale.UK);
    calendar.setTimeInMillis(time.toInstant().toEpochMilli());
    return calendar;
  }

  public ZonedDateTime toZonedDateTime() { return toInstant().atZone(zone.toZoneId()); }
  public String getCalendarType() { return "gregory"; }
  public final Date getGregorianChange() { return new Date(Days.FIRST_GREGORIAN * Days.MILLIS); }
  public boolean isLeapYear(int year) { return year > 1582 ? Days.isLeap(year) : (year & 3) == 0; }

  long millisFromFields() {
    if (isLenient()) return CalendarResolver.millisOf(this);
    for (int field = 0; field < FIELD_COUNT; field++) {
      if (recency[field] > COMPUTED && (values[field] < MINIMUM[field] || values[field] > MAXIMUM[field])) {
        throw new IllegalArgumentException(FIELD_NAMES.split(" ")[field]);
      }
    }
    int[] given = values;
    millis = CalendarResolver.millisOf(this);
    values = given.clone();
    fillFields(recency[ZONE_OFFSET] > COMPUTED ? given[ZONE_OFFSET] : zone.getRawOffset(),
        recency[DST_OFFSET] > COMPUTED ? given[DST_OFFSET] : zone.getOffset(millis) - zone.getRawOffset());
    if (recency[WEEK_OF_YEAR] > COMPUTED || recency[WEEK_OF_MONTH] > COMPUTED) weeksFromMillis();
    int[] found = values;
    values = given;
    for (int field = 0; field < FIELD_COUNT; field++) {
      if (recency[field] > COMPUTED && found[field] != given[field]) {
        throw new IllegalArgumentException(FIELD_NAMES.split(" ")[field] + ": " + given[field] + " -> " + found[field]);
      }
    }
    return millis;
  }

  void fieldsFromMillis() {
    Zone rules = zone.rules();
    fillFields(rules.standardOffset * 1000, rules.isFixed() ? 0 : rules.savingAt(Math.floorDiv(millis, 1000L)) * 1000);
  }

  private void fillFields(int standardOffset, int saving) {
    int[] values = this.values;
    long local = millis + standardOffset + saving;
    day = Math.floorDiv(local, Days.MILLIS);
    long date = Days.toDate(day, day < Days.FIRST_GREGORIAN);
    year = Days.year(date);
    values[ERA] = year > 0 ? AD : BC;
    values[YEAR] = year > 0 ? year : 1 - year;
    values[MONTH] = Days.month(date) - 1;
    values[DATE] = Days.dayOfMonth(date);
    values[DAY_OF_YEAR] = (int) (day - monthStart(JANUARY)) + 1;
    values[DAY_OF_WEEK] = Days.weekday(day) % 7 + 1;
    values[DAY_OF_WEEK_IN_MONTH] = (values[DATE] + 6) / 7;
    int time = (int) (local - day * Days.MILLIS);
    int hour = time / HOUR_MILLIS;
    values[AM_PM] = hour / 12;
    values[HOUR] = hour % 12;
    values[HOUR_OF_DAY] = hour;
    values[MINUTE] = time / 60_000 % 60;
    values[SECOND] = time / 1000 % 60;
    values[MILLISECOND] = time % 1000;
    values[ZONE_OFFSET] = standardOffset;
    values[DST_OFFSET] = saving;
  }

  void weeksFromMillis() {
    values[WEEK_OF_YEAR] = weekIn(Days.ofHistoric(weekYear(), 1, 1), day);
    values[WEEK_OF_MONTH] = weekIn(monthStart(values[MONTH]), day);
  }

  private long monthStart(long month) { return Days.ofHistoric(year, month + 1, 1); }
  private int weekIn(long periodStart, long day) { return Days.week(day, periodStart, firstWeekday, minimalDays); }
  private long firstWeekOf(int year) { return Days.firstWeek(Days.ofHistoric(year, 1, 1), firstWeekday, minimalDays); }
  private int weeksOf(int year) { return (int) (firstWeekOf(year + 1) - firstWeekOf(year)) / 7; }
  private int weekYear() { return Days.weekYear(day, year, day < Days.FIRST_GREGORIAN, firstWeekday, minimalDays); }

  public int getWeekYear() {
    get(YEAR);
    return weekYear();
  }

  public int getWeeksInWeekYear() { return weeksOf(settled().getWeekYear()); }

  public void setWeekDate(int weekYear, int weekOfYear, int dayOfWeek) {
    if (dayOfWeek < SUNDAY || dayOfWeek > SATURDAY) {
      throw new IllegalArgumentException("invalid dayOfWeek: " + dayOfWeek);
    }
    if (!isLenient() && (weekYear < 1 || weekOfYear < 1 || weekOfYear > weeksOf(weekYear))) {
      throw new IllegalArgumentException();
    }
    setDay(Days.onOrAfter(firstWeekOf(weekYear) + 7L * (weekOfYear - 1), dayOfWeek - 1));
    getTimeInMillis();
  }

  private void setDay(long newDay) {
    long date = Days.toDate(newDay, newDay < Days.FIRST_GREGORIAN);
    int newYear = Days.year(date);
    set(ERA, newYear > 0 ? AD : BC);
    set(newYear > 0 ? newYear : 1 - newYear, Days.month(date) - 1, Days.dayOfMonth(date));
  }

  public void add(int field, int amount) {
    if (amount == 0) return;
    if (field < 0 || field >= ZONE_OFFSET) throw new IllegalArgumentException();
    get(field);
    switch (field) {
      case ERA -> set(ERA, values[ERA] + amount > 0 ? AD : BC);
      case YEAR -> setMonth(year + amount, values[MONTH]);
      case MONTH ->
        setMonth(year + Math.floorDiv(values[MONTH] + amount, 12), Math.floorMod(values[MONTH] + amount, 12));
      case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> addOnClock(7 * Days.MILLIS * amount);
      case DATE, DAY_OF_YEAR, DAY_OF_WEEK -> addOnClock(Days.MILLIS * amount);
      case AM_PM -> addOnClock(Days.MILLIS / 2 * amount);
      case HOUR, HOUR_OF_DAY -> setTimeInMillis(millis + (long) HOUR_MILLIS * amount);
      case MINUTE -> setTimeInMillis(millis + 60_000L * amount);
      case SECOND -> setTimeInMillis(millis + 1000L * amount);
      default -> setTimeInMillis(millis + amount);
    }
  }

  /** Keeps the day of the month if the new month has it. */
  private void setMonth(int newYear, int month) {
    if (newYear != year) {
      if (newYear > 0 != year > 0) set(ERA, newYear > 0 ? AD : BC);
      set(YEAR, newYear > 0 ? newYear : 1 - newYear);
    }
    set(MONTH, month);
    int length = Days.monthLength(month + 1, isLeapYear(newYear));
    if (values[DATE] > length) set(DATE, length);
  }

  /** Makes up for a change of daylight saving on the way, unless that leads to another day. */
  private void addOnClock(long amount) {
    int offset = zone.getOffset(millis);
    long moved = millis + amount;
    long corrected = moved + offset - zone.getOffset(moved);
    boolean keepsDay =
        Math.floorDiv(corrected + zone.getOffset(corrected), Days.MILLIS) == Math.floorDiv(moved + offset, Days.MILLIS);
    setTimeInMillis(keepsDay ? corrected : moved);
  }

  public void roll(int field, int amount) {
    if (amount == 0) return;
    if (field < 0 || field >= ZONE_OFFSET) throw new IllegalArgumentException();
    if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH) {
      throw new UnsupportedOperationException("ShuffleLab cannot roll " + FIELD_NAMES.split(" ")[field]);
    }
    int value = get(field);
    int span = getActualMaximum(field) - MINIMUM[field] + 1;
    int rolled = (int) Math.floorMod((long) value - MINIMUM[field] + amount, (long) span) + MINIMUM[field];
    switch (field) {
      case YEAR -> set(YEAR, rolled);
      case MONTH -> setMonth(year, rolled);
      case DAY_OF_WEEK -> rollWeekday(rolled);
      case HOUR, HOUR_OF_DAY -> add(field, rolled - value);
      default -> set(field, rolled);
    }
  }

  private void rollWeekday(int weekday) {
    int week = get(WEEK_OF_YEAR);
    if (week > 1 && week < 52) {
      set(WEEK_OF_YEAR, week);
      set(DAY_OF_WEEK, weekday);
    } else {
      setDay(Days.onOrAfter(Days.onOrAfter(day - 6, firstWeekday), weekday - 1));
    }
  }

  public int getMinimum(int field) { return MINIMUM[field]; }
  public int getMaximum(int field) { return MAXIMUM[field]; }
  public int getGreatestMinimum(int field) { return MINIMUM[field]; }
  public int getActualMinimum(int field) { return MINIMUM[field]; }

  public int getLeastMaximum(int field) {
    return switch (field) {
      case YEAR -> 292_269_054;
      case WEEK_OF_YEAR -> 50;
      case WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> 3;
      case DATE -> 28;
      case DAY_OF_YEAR -> 355;
      case DST_OFFSET -> HOUR_MILLIS / 3;
      default -> MAXIMUM[field];
    };
  }

  public int getActualMaximum(int field) {
    if (!hasMillis) {
      Calendar settled = settled();
      settled.getTimeInMillis();
      return settled.getActualMaximum(field);
    }
    int month = get(MONTH);
    return switch (field) {
      case DATE -> Days.monthLength(month + 1, isLeapYear(year));
      case DAY_OF_YEAR -> (int) (monthStart(12) - monthStart(JANUARY));
      case WEEK_OF_YEAR -> weeksOf(year);
      case WEEK_OF_MONTH -> weekIn(monthStart(month), monthStart(month + 1) - 1);
      case DAY_OF_WEEK_IN_MONTH -> values[field] + (int) (monthStart(month + 1) - 1 - day) / 7;
      default -> MAXIMUM[field];
    };
  }
}
