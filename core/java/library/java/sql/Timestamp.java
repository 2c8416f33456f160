package java.sql;

import java.time.Instant;
import java.time.LocalDateTime;
import shufflelab.time.Digits;

/** An instant for a database, to the nanosecond. The superclass holds the whole seconds. */
public class Timestamp extends java.util.Date {
  private static final int NANOS_IN_MILLI = 1_000_000;

  private int nanos;

  public Timestamp(long millis) {
    super(0);
    setTime(millis);
  }

  @Deprecated
  public Timestamp(int year, int month, int day, int hour, int minute, int second, int nanos) {
    super(year, month, day, hour, minute, second);
    setNanos(nanos);
  }

  public static Timestamp from(Instant instant) {
    Timestamp timestamp = new Timestamp(instant.toEpochMilli());
    timestamp.nanos = instant.getNano();
    return timestamp;
  }

  public static Timestamp valueOf(LocalDateTime time) {
    return new Timestamp(time.getYear() - 1900, time.getMonthValue() - 1, time.getDayOfMonth(), time.getHour(),
        time.getMinute(), time.getSecond(), time.getNano());
  }

  public static Timestamp valueOf(String text) {
    if (text == null) throw new IllegalArgumentException("null string");
    String[] halves = text.trim().split(" ", 2);
    String[] clock = halves[halves.length - 1].split("\\.", 2);
    int[] date = halves.length == 2 ? SqlText.date(halves[0]) : null;
    int[] time = date == null ? null : SqlText.time(clock[0]);
    String fraction = clock.length == 2 ? clock[1] : "0";
    int nanos = fraction.isEmpty() || fraction.length() > 9 ? -1 : Digits.at(fraction + "00000000", 0, 9);
    if (time == null || nanos < 0) {
      throw new IllegalArgumentException("Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]");
    }
    return new Timestamp(date[0] - 1900, date[1] - 1, date[2], time[0], time[1], time[2], nanos);
  }

  public long getTime() { return super.getTime() + nanos / NANOS_IN_MILLI; }

  public void setTime(long millis) {
    int fraction = (int) Math.floorMod(millis, 1000L);
    super.setTime(millis - fraction);
    nanos = fraction * NANOS_IN_MILLI;
  }

  public int getNanos() { return nanos; }

  public void setNanos(int nanos) {
    if (nanos < 0 || nanos > 999_999_999) throw new IllegalArgumentException("nanos > 999999999 or < 0");
    this.nanos = nanos;
  }

  public Instant toInstant() { return Instant.ofEpochSecond(super.getTime() / 1000, nanos); }

  public LocalDateTime toLocalDateTime() {
    return LocalDateTime.of(getYear() + 1900, getMonth() + 1, getDate(), getHours(), getMinutes(), getSeconds(), nanos);
  }

  public boolean before(Timestamp other) { return compareTo(other) < 0; }
  public boolean after(Timestamp other) { return compareTo(other) > 0; }
  public int compareTo(java.util.Date other) {
    return compareTo(other instanceof Timestamp exact ? exact : new Timestamp(other.getTime()));
  }
  public int compareTo(Timestamp other) {
    return getTime() != other.getTime() ? Long.compare(getTime(), other.getTime())
                                        : Integer.compare(nanos, other.nanos);
  }
  public boolean equals(Timestamp other) { return other != null && compareTo(other) == 0; }
  public boolean equals(Object other) { return other instanceof Timestamp timestamp && equals(timestamp); }
  public String toString() { return SqlText.format("yyyy-MM-dd HH:mm:ss.", this) + Digits.fraction(nanos, 1, 9); }
}
