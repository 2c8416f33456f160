package java.util;

import java.io.Serializable;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import shufflelab.time.Days;
import shufflelab.time.Zone;

/** An instant, to the millisecond. Its deprecated fields are those of the default time zone. */
public class Date implements Serializable, Cloneable, Comparable<Date> {
  private long millis;

  public Date() { this(System.currentTimeMillis()); }
  public Date(long millis) { this.millis = millis; }
  @Deprecated public Date(int year, int month, int date) { this(year, month, date, 0, 0, 0); }
  @Deprecated
  public Date(int year, int month, int date, int hours, int minutes) {
    this(year, month, date, hours, minutes, 0);
  }
  @Deprecated public Date(String text) { this(parse(text)); }

  @Deprecated
  public Date(int year, int month, int date, int hours, int minutes, int seconds) {
    this(new GregorianCalendar(year + 1900, month, date, hours, minutes, seconds).getTimeInMillis());
  }

  @Deprecated
  public static long UTC(int year, int month, int date, int hours, int minutes, int seconds) {
    return Days.ofHistoric(year + 1900, month + 1, date) * Days.MILLIS
        + ((hours * 60L + minutes) * 60 + seconds) * 1000;
  }

  @Deprecated public static long parse(String text) { return new FreeFormDate(text).millis(); }
  public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

  public long getTime() { return millis; }
  public void setTime(long millis) { this.millis = millis; }
  public Instant toInstant() { return Instant.ofEpochMilli(getTime()); }

  @Deprecated public int getYear() { return calendar().get(Calendar.YEAR) - 1900; }
  @Deprecated public int getMonth() { return calendar().get(Calendar.MONTH); }
  @Deprecated public int getDate() { return calendar().get(Calendar.DATE); }
  @Deprecated public int getDay() { return calendar().get(Calendar.DAY_OF_WEEK) - 1; }
  @Deprecated public int getHours() { return calendar().get(Calendar.HOUR_OF_DAY); }
  @Deprecated public int getMinutes() { return calendar().get(Calendar.MINUTE); }
  @Deprecated public int getSeconds() { return calendar().get(Calendar.SECOND); }
  @Deprecated public int getTimezoneOffset() { return -TimeZone.getDefault().getOffset(millis) / 60_000; }
  @Deprecated public void setYear(int year) { set(Calendar.YEAR, year + 1900); }
  @Deprecated public void setMonth(int month) { set(Calendar.MONTH, month); }
  @Deprecated public void setDate(int date) { set(Calendar.DATE, date); }
  @Deprecated public void setHours(int hours) { set(Calendar.HOUR_OF_DAY, hours); }
  @Deprecated public void setMinutes(int minutes) { set(Calendar.MINUTE, minutes); }
  @Deprecated public void setSeconds(int seconds) { set(Calendar.SECOND, seconds); }

  private Calendar calendar() {
    Calendar calendar = new GregorianCalendar(Locale.US);
    calendar.setTimeInMillis(millis);
    return calendar;
  }

  private void set(int field, int value) {
    Calendar calendar = calendar();
    calendar.set(field, value);
    millis = calendar.getTimeInMillis();
  }

  public boolean before(Date when) { return getTime() < when.getTime(); }
  public boolean after(Date when) { return getTime() > when.getTime(); }
  public int compareTo(Date other) { return Long.compare(getTime(), other.getTime()); }
  public boolean equals(Object other) { return other instanceof Date date && getTime() == date.getTime(); }
  public int hashCode() { return Long.hashCode(getTime()); }
  public String toString() { return new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz y", Locale.US).format(this); }
  @Deprecated public String toLocaleString() { return DateFormat.getDateTimeInstance().format(this); }

  @Deprecated
  public String toGMTString() {
    DateFormat format = new SimpleDateFormat("d MMM y HH:mm:ss 'GMT'", Locale.US);
    format.setTimeZone(new TimeZone(Zone.UTC));
    return format.format(this);
  }

  public Object clone() {
    try {
      return super.clone();
    } catch (CloneNotSupportedException e) {
      throw new InternalError(e);
    }
  }
}
