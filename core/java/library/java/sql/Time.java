package java.sql;

import java.time.Instant;
import java.time.LocalTime;

/** A time of day for a database. */
public class Time extends java.util.Date {
  public Time(long millis) { super(millis); }
  @Deprecated public Time(int hour, int minute, int second) { super(70, 0, 1, hour, minute, second); }

  public static Time valueOf(LocalTime time) { return new Time(time.getHour(), time.getMinute(), time.getSecond()); }

  public static Time valueOf(String text) {
    int[] time = text == null ? null : SqlText.time(text);
    if (time == null) throw new IllegalArgumentException();
    return new Time(time[0], time[1], time[2]);
  }

  public LocalTime toLocalTime() { return LocalTime.of(getHours(), getMinutes(), getSeconds()); }
  public Instant toInstant() { throw new UnsupportedOperationException(); }
  public String toString() { return SqlText.format("HH:mm:ss", this); }
}
