package java.sql;

import java.time.Instant;
import java.time.LocalDate;

/** A date for a database. */
public class Date extends java.util.Date {
  public Date(long millis) { super(millis); }
  @Deprecated public Date(int year, int month, int day) { super(year, month, day); }

  public static Date valueOf(LocalDate date) {
    return new Date(date.getYear() - 1900, date.getMonthValue() - 1, date.getDayOfMonth());
  }

  public static Date valueOf(String text) {
    int[] date = text == null ? null : SqlText.date(text);
    if (date == null) throw new IllegalArgumentException();
    return new Date(date[0] - 1900, date[1] - 1, date[2]);
  }

  public LocalDate toLocalDate() { return LocalDate.of(getYear() + 1900, getMonth() + 1, getDate()); }
  public Instant toInstant() { throw new UnsupportedOperationException(); }
  @Deprecated public int getHours() { throw new IllegalArgumentException(); }
  @Deprecated public int getMinutes() { throw new IllegalArgumentException(); }
  @Deprecated public int getSeconds() { throw new IllegalArgumentException(); }
  public String toString() { return SqlText.format("yyyy-MM-dd", this); }
}
