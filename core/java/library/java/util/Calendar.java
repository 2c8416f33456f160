package java.util;

import java.io.Serializable;
import java.time.Instant;
import shufflelab.time.DateNames;

/** An instant and its fields in a time zone. Each is worked out from the other only when it is needed. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
  public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5, DAY_OF_MONTH = 5,
      DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12,
      SECOND = 13, MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT = 17;
  public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
  public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7,
      SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11, UNDECIMBER = 12;
  public static final int AM = 0, PM = 1;
  public static final int SHORT = 1, LONG = 2, SHORT_FORMAT = 1, LONG_FORMAT = 2;

  static final int UNSET = 0;
  static final int COMPUTED = 1;

  int[] values = new int[FIELD_COUNT];
  /** For each field UNSET, COMPUTED, or a higher number the later it was set. */
  int[] recency = new int[FIELD_COUNT];
  long millis;
  boolean hasMillis;
  /** False when only `millis` counts. */
  boolean hasFields = true;
  TimeZone zone;
  /** From 1 for Monday, as Days counts. */
  int firstWeekday;
  int minimalDays;
  private int latest = COMPUTED;
  private boolean lenient = true;

  Calendar(TimeZone zone, Locale locale) {
    this.zone = Objects.requireNonNull(zone);
    firstWeekday = DateNames.firstWeekday(locale);
    minimalDays = DateNames.minimalDays(locale);
  }

  public static Calendar getInstance() { return new GregorianCalendar(); }
  public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
  public static Calendar getInstance(Locale locale) { return new GregorianCalendar(locale); }
  public static Calendar getInstance(TimeZone zone, Locale locale) { return new GregorianCalendar(zone, locale); }

  abstract long millisFromFields();
  /** Fills in all values but those of the weeks, which few programs read. */
  abstract void fieldsFromMillis();
  abstract void weeksFromMillis();

  public abstract void add(int field, int amount);
  public abstract void roll(int field, int amount);
  public abstract int getMinimum(int field);
  public abstract int getMaximum(int field);
  public abstract int getGreatestMinimum(int field);
  public abstract int getLeastMaximum(int field);
  public abstract int getActualMinimum(int field);
  public abstract int getActualMaximum(int field);
  public abstract int getWeekYear();
  public abstract int getWeeksInWeekYear();
  public abstract void setWeekDate(int weekYear, int weekOfYear, int dayOfWeek);
  public abstract String getCalendarType();

  public void roll(int field, boolean up) { roll(field, up ? 1 : -1); }
  public boolean isWeekDateSupported() { return true; }
  public final Date getTime() { return new Date(getTimeInMillis()); }
  public final void setTime(Date date) {
    setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
  }
  public final Instant toInstant() { return Instant.ofEpochMilli(getTimeInMillis()); }

  public long getTimeInMillis() {
    if (!hasMillis) setTimeInMillis(millisFromFields());
    return millis;
  }

  public void setTimeInMillis(long millis) {
    this.millis = millis;
    hasMillis = true;
    hasFields = false;
  }

  public int get(int field) {
    if (!hasMillis || !hasFields) {
      getTimeInMillis();
      fieldsFromMillis();
      Arrays.fill(recency, COMPUTED);
      latest = COMPUTED;
      hasFields = true;
    }
    if (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH) weeksFromMillis();
    return values[field];
  }

  public void set(int field, int value) {
    if (hasMillis) keepOnlyFields();
    values[field] = value;
    recency[field] = ++latest;
  }

  public final void set(int year, int month, int date) {
    set(YEAR, year);
    set(MONTH, month);
    set(DATE, date);
  }

  public final void set(int year, int month, int date, int hourOfDay, int minute) {
    set(year, month, date);
    set(HOUR_OF_DAY, hourOfDay);
    set(MINUTE, minute);
  }

  public final void set(int year, int month, int date, int hourOfDay, int minute, int second) {
    set(year, month, date, hourOfDay, minute);
    set(SECOND, second);
  }

  public final void clear() {
    Arrays.fill(values, 0);
    Arrays.fill(recency, UNSET);
    latest = COMPUTED;
    hasMillis = false;
    hasFields = true;
  }

  public final void clear(int field) {
    if (hasMillis) keepOnlyFields();
    values[field] = 0;
    recency[field] = UNSET;
  }

  private void keepOnlyFields() {
    get(WEEK_OF_YEAR);
    hasMillis = false;
  }

  public final boolean isSet(int field) { return hasMillis || recency[field] != UNSET; }
  public TimeZone getTimeZone() { return zone; }

  public void setTimeZone(TimeZone zone) {
    this.zone = zone;
    hasFields = !hasMillis;
  }

  public boolean isLenient() { return lenient; }
  public void setLenient(boolean lenient) { this.lenient = lenient; }
  public int getFirstDayOfWeek() { return firstWeekday % 7 + 1; }
  public int getMinimalDaysInFirstWeek() { return minimalDays; }

  public void setFirstDayOfWeek(int day) {
    firstWeekday = Math.floorMod(day - MONDAY, 7) + 1;
    renumberWeeks();
  }

  public void setMinimalDaysInFirstWeek(int days) {
    minimalDays = days;
    renumberWeeks();
  }

  private void renumberWeeks() {
    if (hasMillis || recency[WEEK_OF_YEAR] != COMPUTED && recency[WEEK_OF_MONTH] != COMPUTED) return;
    Calendar settled = settled();
    settled.clear(WEEK_OF_YEAR);
    settled.clear(WEEK_OF_MONTH);
    for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++) {
      if (recency[field] == COMPUTED) values[field] = settled.get(field);
    }
  }

  public String getDisplayName(int field, int style, Locale locale) {
    int width = style == LONG ? DateNames.FULL : DateNames.SHORT;
    DateNames names = DateNames.of(locale);
    return switch (field) {
      case ERA -> names.eras(width)[get(ERA)];
      case MONTH -> names.months(width)[get(MONTH)];
      case DAY_OF_WEEK -> names.weekdays(width)[(get(DAY_OF_WEEK) + 5) % 7];
      case AM_PM -> names.halfDays()[get(AM_PM)];
      default -> null;
    };
  }

  /** A calendar at the same instant whose fields can be read without changing how this one's are resolved. */
  final Calendar settled() {
    if (hasMillis) return this;
    Calendar copy = (Calendar) clone();
    copy.lenient = true;
    return copy;
  }

  public boolean before(Object when) { return when instanceof Calendar other && compareTo(other) < 0; }
  public boolean after(Object when) { return when instanceof Calendar other && compareTo(other) > 0; }

  public int compareTo(Calendar other) {
    return Long.compare(settled().getTimeInMillis(), other.settled().getTimeInMillis());
  }

  public boolean equals(Object object) {
    return object instanceof Calendar other && compareTo(other) == 0 && lenient == other.lenient
        && firstWeekday == other.firstWeekday && minimalDays == other.minimalDays && zone.equals(other.zone);
  }

  public int hashCode() { return Long.hashCode(settled().getTimeInMillis()); }

  public String toString() {
    throw new UnsupportedOperationException(
        "ShuffleLab cannot print a Calendar's inner state; print getTime() instead");
  }

  public Object clone() {
    try {
      Calendar copy = (Calendar) super.clone();
      copy.values = values.clone();
      copy.recency = recency.clone();
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new InternalError(e);
    }
  }
}
