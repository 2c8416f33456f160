package java.util;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflelab.time.DateNames;

/** Reads the forms that Date.parse is commonly given, such as "Sat, 12 Aug 1995 13:30:00 GMT" and "1995/08/12". */
final class FreeFormDate {
  private static final Pattern FORM = Pattern.compile("(?i)\\s*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\\s+)?"
      + "(?:(\\d{4})/(\\d\\d?)/(\\d\\d?)|(\\d\\d?)/(\\d\\d?)/(\\d{4})|(\\d\\d?)[ -]([a-z]{3,})[ -](\\d{4})"
      + "|([a-z]{3,})\\s+(\\d\\d?)(?:,?\\s+(\\d{4}))?)(?:,?\\s+(\\d\\d?):(\\d\\d?)(?::(\\d\\d?))?(?:\\s*([ap])m)?)?"
      + "(?:\\s+(gmt|utc|[ecmp][sd]t)?([+-]\\d{4})?)?(?:\\s*(\\d{4}))?\\s*");

  private final Matcher parts;

  FreeFormDate(String text) {
    if (text == null || text.matches("\\d{4}-\\d\\d?-\\d\\d?( [\\d:]+)?")) throw new IllegalArgumentException();
    parts = FORM.matcher(text);
    if (!parts.matches() || first(1, 6, 9, 12, 19) == null) {
      throw new UnsupportedOperationException("ShuffleLab's Date.parse does not know this form of date: " + text);
    }
  }

  long millis() {
    int year = number(1, 6, 9, 12, 19) - 1900;
    int day = number(3, 5, 7, 11);
    int hour = number(13);
    if (first(16) != null) {
      if (hour < 1 || hour > 12) throw new IllegalArgumentException();
      hour = hour % 12 + (first(16).equals("p") ? 12 : 0);
    }
    if (first(17, 18) == null) return new Date(year, month(), day, hour, number(14), number(15)).getTime();
    return Date.UTC(year, month(), day, hour, number(14) - offsetMinutes(), number(15));
  }

  private int month() {
    if (first(2, 4) != null) return number(2, 4) - 1;
    String[] names = DateNames.of(Locale.US).months(DateNames.FULL);
    for (int i = 0; i < names.length; i++) {
      if (names[i].toLowerCase().startsWith(first(8, 10))) return i;
    }
    throw new IllegalArgumentException();
  }

  private int offsetMinutes() {
    String name = first(17);
    int hoursFromEast = name == null ? -1 : "ecmp".indexOf(name.charAt(0));
    if (hoursFromEast < 0) return number(18) / 100 * 60 + number(18) % 100;
    return (name.charAt(1) == 'd' ? -4 : -5) * 60 - hoursFromEast * 60;
  }

  private String first(int... groups) {
    for (int group : groups) {
      if (parts.group(group) != null) return parts.group(group).toLowerCase();
    }
    return null;
  }

  private int number(int... groups) { return first(groups) == null ? 0 : Integer.parseInt(first(groups)); }
}
