package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import shufflelab.time.DateLayout;
import shufflelab.time.DateNames;
import shufflelab.time.Digits;
import shufflelab.time.Zone;

/** Formats and parses dates by a pattern such as "yyyy-MM-dd HH:mm:ss". */
public class SimpleDateFormat extends DateFormat {
  private String pattern;
  private DatePattern parts;
  private Locale locale;
  /** Where the hundred years that two digits can name begin; null until needed. */
  private Date centuryStart;

  public SimpleDateFormat() { this(DateNames.of(defaultLocale()).pattern(SHORT, SHORT)); }
  public SimpleDateFormat(String pattern) { this(pattern, defaultLocale()); }
  public SimpleDateFormat(String pattern, DateFormatSymbols symbols) { this(pattern, symbols.locale); }

  public SimpleDateFormat(String pattern, Locale locale) {
    if (pattern == null || locale == null) throw new NullPointerException();
    this.pattern = pattern;
    this.locale = locale;
    parts = DatePattern.of(pattern);
    calendar = new GregorianCalendar(locale);
  }

  public void applyPattern(String pattern) {
    parts = DatePattern.of(pattern);
    this.pattern = pattern;
  }

  public String toPattern() { return pattern; }
  public DateFormatSymbols getDateFormatSymbols() { return new DateFormatSymbols(locale); }
  public void setDateFormatSymbols(DateFormatSymbols symbols) { locale = symbols.locale; }
  public void set2DigitYearStart(Date start) { centuryStart = new Date(start.getTime()); }

  public Date get2DigitYearStart() {
    if (centuryStart == null) {
      Calendar now = new GregorianCalendar();
      now.add(Calendar.YEAR, -80);
      centuryStart = now.getTime();
    }
    return new Date(centuryStart.getTime());
  }

  public StringBuffer format(Date date, StringBuffer out, FieldPosition position) {
    calendar.setTime(date);
    if (parts != null && parts.layout != null) {
      long millis = date.getTime();
      String text = DateLayout.write(parts.layout, millis + getTimeZone().getOffset(millis));
      if (text != null) return out.append(text);
    }
    for (DatePattern part = parts; part != null; part = part.next) {
      if (part.letter == DatePattern.LITERAL) {
        out.append((char) part.count);
      } else if (part.isNumber) {
        out.append(Digits.padded(number(part), part.count));
      } else {
        out.append(text(part));
      }
    }
    return out;
  }

  private int number(DatePattern part) {
    int value = part.letter == 'Y' ? calendar.getWeekYear() : calendar.get(part.field);
    return switch (part.letter) {
      case 'y', 'Y' -> part.count == 2 ? value % 100 : value;
      case 'M' -> value + 1;
      case 'k' -> value == 0 ? 24 : value;
      case 'h' -> value == 0 ? 12 : value;
      case 'u' -> (value + 5) % 7 + 1;
      default -> value;
    };
  }

  private String text(DatePattern part) {
    int value = calendar.get(part.field);
    if (part.field != Calendar.DST_OFFSET) {
      return part.names(
          locale, part.count > 3 ? DateNames.FULL : DateNames.SHORT)[part.letter == 'E' ? (value + 5) % 7 : value];
    }
    if (part.letter == 'z') return getTimeZone().rules().name(value != 0, part.count > 3, locale);
    int offset = (calendar.get(Calendar.ZONE_OFFSET) + value) / 1000;
    if (part.letter == 'Z') return Digits.offset(offset, 2, "");
    return offset == 0 ? "Z" : Digits.offset(offset, Math.min(part.count, 2), part.count == 3 ? ":" : "");
  }

  public Date parse(String text, ParsePosition position) {
    Zone zone = getTimeZone().rules();
    if (parts != null && parts.layout != null && position.index == 0 && zone.isFixed()) {
      long local = DateLayout.read(parts.layout, text);
      if (local != DateLayout.NO_TIME) {
        position.index = text.length();
        calendar.setTimeInMillis(local - zone.standardOffset * 1000);
        return calendar.getTime();
      }
    }
    return new DateParser(this, locale, text, position.index).parse(parts, position);
  }

  public boolean equals(Object object) {
    return object instanceof SimpleDateFormat other && pattern.equals(other.pattern) && locale.equals(other.locale)
        && isLenient() == other.isLenient() && getTimeZone().equals(other.getTimeZone());
  }

  public int hashCode() { return pattern.hashCode(); }
}
