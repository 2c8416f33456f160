package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import shufflelab.time.DateNames;
import shufflelab.time.Digits;
import shufflelab.time.Zone;
import shufflelab.time.Zones;

/** One reading of a text by a SimpleDateFormat, into that format's calendar. */
final class DateParser {
  private static final int NONE = Integer.MIN_VALUE;
  private static final int MINUTE = 60_000;

  private final SimpleDateFormat format;
  private final Calendar calendar;
  private final Locale locale;
  private final String text;
  private final int length;
  /** After a failure, where it happened. */
  private int at;
  private int number;
  private int weekYear = NONE;
  private int week = 1;
  private int weekday = NONE;
  /** Whether a two-digit year is the first of its hundred years, which may also be the last. */
  private boolean hasBorderYear;
  private int addedYears;

  DateParser(SimpleDateFormat format, Locale locale, String text, int start) {
    this.format = format;
    this.calendar = format.calendar;
    this.locale = locale;
    this.text = text;
    length = text.length();
    at = start;
  }

  Date parse(DatePattern parts, ParsePosition position) {
    int start = at;
    Date date = read(parts);
    if (date != null && hasBorderYear && date.before(format.get2DigitYearStart())) {
      at = start;
      addedYears = 100;
      date = read(parts);
    }
    if (date == null) {
      position.errorIndex = at;
    } else {
      position.index = at;
    }
    return date;
  }

  private Date read(DatePattern parts) {
    calendar.clear();
    for (DatePattern part = parts; part != null; part = part.next) {
      if (part.letter != DatePattern.LITERAL) {
        if (!readField(part)) return null;
      } else if (at < length && text.charAt(at) == part.count) {
        at++;
      } else {
        return null;
      }
    }
    try {
      if (weekYear != NONE) applyWeekDate();
      return new Date(calendar.getTimeInMillis());
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private void applyWeekDate() {
    if (weekday != NONE && (weekday < 1 || weekday > 7) && calendar.isLenient()) {
      // Such a number counts on from Monday as 1.
      week += Math.floorDiv(weekday - 1, 7);
      weekday = Math.floorMod(weekday, 7) + 1;
    }
    calendar.setWeekDate(weekYear, week, weekday == NONE ? calendar.getFirstDayOfWeek() : weekday);
  }

  private boolean readField(DatePattern part) {
    int start = at;
    char first = ' ';
    while (at < length && ((first = text.charAt(at)) == ' ' || first == '\t')) at++;
    if (at == length) {
      at = start;
      return false;
    }
    if (part.field == Calendar.DST_OFFSET) return part.letter == 'X' ? readIsoOffset(part.count) : readZone();
    if (!part.isNumber) return readName(part, start);
    int digitsStart = at;
    // A number that runs into the next has only as many characters as its pattern.
    boolean isBounded = part.next != null && part.next.isNumber;
    if (isBounded && start + part.count > length || !readNumber(isBounded ? start + part.count : length)) return false;
    int value = number;
    switch (part.letter) {
      case 'y', 'Y' -> {
        if (part.count <= 2 && at - digitsStart == 2 && first != '-') value = fullYear(value);
        weekYear = part.letter == 'Y' ? value : NONE;
        if (part.letter == 'Y') return true;
      }
      case 'M' -> value--;
      case 'k', 'h' -> {
        int hours = part.letter == 'k' ? 24 : 12;
        if (!calendar.isLenient() && (value < 1 || value > hours)) return false;
        if (value == hours) value = 0;
      }
      case 'u' -> weekday = value = value == 7 ? Calendar.SUNDAY : value >= 1 && value < 7 ? value + 1 : value;
      case 'w' -> week = value;
      default -> {}
    }
    calendar.set(part.field, value);
    return true;
  }

  private int fullYear(int twoDigits) {
    int firstYear = format.get2DigitYearStart().getYear() + 1900;
    int year = firstYear + Math.floorMod(twoDigits - firstYear, 100);
    if (year == firstYear) hasBorderYear = true;
    return year + addedYears;
  }

  private boolean readNumber(int end) {
    int i = at;
    boolean isNegative = i < end && text.charAt(i) == '-';
    if (isNegative) i++;
    int firstDigit = i;
    long value = 0;
    for (; i < end; i++) {
      char c = text.charAt(i);
      int digit = c - '0';
      if (digit < 0 || digit > 9 && (digit = Digits.of(c)) < 0) break;
      value = value * 10 + digit;
    }
    if (i == firstDigit) return false;
    if (i - firstDigit > 18 || i < end && text.charAt(i) == 'E') {
      // Java reads a field as it does any number: with an exponent, and as a double if too long.
      ParsePosition position = new ParsePosition(at);
      NumberFormat numbers = new DecimalFormat("0", new DecimalFormatSymbols(Locale.US));
      numbers.setParseIntegerOnly(true);
      number = numbers.parse(text.substring(0, end), position).intValue();
      at = position.index;
    } else {
      number = (int) (isNegative ? -value : value);
      at = i;
    }
    return true;
  }

  private boolean readName(DatePattern part, int start) {
    for (int width = DateNames.FULL; width <= DateNames.SHORT; width++) {
      String[] names = part.names(locale, width);
      int index = DateNames.match(names, text, start, true);
      if (index < 0) continue;
      at = start + names[index].length();
      if (part.letter == 'E') weekday = index = (index + 1) % 7 + 1;
      calendar.set(part.field, index);
      return true;
    }
    return false;
  }

  private boolean readIsoOffset(int count) {
    if (text.charAt(at) == 'Z') {
      at++;
      return setOffset(0);
    }
    if (sign() != 0) return readOffset(true, count > 1, count == 3);
    at++;
    return false;
  }

  private boolean readZone() {
    if (sign() != 0) return readOffset(true, true, false);
    if (text.regionMatches(true, at, "GMT", 0, 3)) {
      at += 3;
      return sign() == 0 ? setOffset(0) : readOffset(false, true, true);
    }
    Zones.Mention mention = Zones.mentionAt(text, at, calendar.getTimeZone().rules(), locale);
    if (mention == null) return false;
    at += mention.length();
    calendar.setTimeZone(new TimeZone(mention.zone()));
    calendar.clear(Calendar.ZONE_OFFSET);
    calendar.set(Calendar.DST_OFFSET, mention.isDaylight() ? Zone.SAVING * 1000 : 0);
    return true;
  }

  private int sign() { return text.startsWith("+", at) ? 1 : text.startsWith("-", at) ? -1 : 0; }

  private boolean readOffset(boolean needsTwoDigits, boolean hasMinutes, boolean hasColon) {
    int sign = sign();
    at++;
    int hours = readDigits(needsTwoDigits || Digits.at(text, at, 2) >= 0 ? 2 : 1, 23);
    if (hours < 0) return false;
    int minutes = 0;
    if (hasMinutes) {
      if (hasColon && !text.startsWith(":", at)) return false;
      if (hasColon) at++;
      minutes = readDigits(2, 59);
    }
    return minutes >= 0 && setOffset(sign * (hours * 60 + minutes));
  }

  private int readDigits(int count, int maximum) {
    int value = Digits.at(text, at, count);
    if (value >= 0 && value <= maximum) {
      at += count;
      return value;
    }
    if (Digits.at(text, at, 1) >= 0) at++;
    return -1;
  }

  private boolean setOffset(int minutes) {
    calendar.set(Calendar.ZONE_OFFSET, minutes * MINUTE);
    calendar.set(Calendar.DST_OFFSET, 0);
    return true;
  }
}
