package java.text;

import java.util.Calendar;
import java.util.Locale;
import shufflelab.time.DateLayout;
import shufflelab.time.DateNames;
import shufflelab.util.PatternCache;

/** One field or literal of a SimpleDateFormat's pattern, linked to the rest. */
final class DatePattern {
  private static final String LETTERS = "GyMdkHmsSEDFwWahKzZYuXL";
  private static final int[] FIELDS = {Calendar.ERA, Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY,
      Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND, Calendar.DAY_OF_WEEK,
      Calendar.DAY_OF_YEAR, Calendar.DAY_OF_WEEK_IN_MONTH, Calendar.WEEK_OF_YEAR, Calendar.WEEK_OF_MONTH,
      Calendar.AM_PM, Calendar.HOUR, Calendar.HOUR, Calendar.DST_OFFSET, Calendar.DST_OFFSET, Calendar.YEAR,
      Calendar.DAY_OF_WEEK, Calendar.DST_OFFSET, Calendar.MONTH};
  private static final PatternCache<DatePattern> COMPILED = new PatternCache<>(DatePattern::compile);

  static final char LITERAL = 0;

  final char letter;
  final int field;
  final boolean isNumber;
  /** How often the letter is repeated; for a literal, its character. */
  final int count;
  DatePattern next;
  /** In the first part, the whole pattern as a DateLayout if it can be one. */
  String layout;

  private DatePattern(char letter, int count) {
    this.letter = letter == 'L' ? 'M' : letter;
    this.count = count;
    field = letter == LITERAL ? -1 : FIELDS[LETTERS.indexOf(letter)];
    isNumber = this.letter == 'M' ? count < 3 : letter != LITERAL && "GEazZX".indexOf(letter) < 0;
  }

  /** Null for an empty pattern. */
  static DatePattern of(String pattern) {
    return COMPILED.get(pattern);
  }

  private static DatePattern compile(String pattern) {
    DatePattern head = new DatePattern(LITERAL, 0);
    DatePattern last = head;
    boolean isQuoted = false;
    for (int at = 0; at < pattern.length(); ) {
      int start = at;
      char c = pattern.charAt(at++);
      if (c == '\'' && !pattern.startsWith("'", at)) {
        isQuoted = !isQuoted;
      } else if (isQuoted || (c | 32) < 'a' || (c | 32) > 'z') {
        if (c == '\'') at++;
        last = last.next = new DatePattern(LITERAL, c);
      } else {
        if (LETTERS.indexOf(c) < 0) throw new IllegalArgumentException("Illegal pattern character '" + c + "'");
        while (at < pattern.length() && pattern.charAt(at) == c) at++;
        if (c == 'X' && at - start > 3) {
          throw new IllegalArgumentException("invalid ISO 8601 format: length=" + (at - start));
        }
        last = last.next = new DatePattern(c, at - start);
      }
    }
    if (isQuoted) throw new IllegalArgumentException("Unterminated quote");
    if (head.next != null) head.next.layout = DateLayout.of(pattern);
    return head.next;
  }

  /** The names of this field's values. */
  String[] names(Locale locale, int width) {
    DateNames names = DateNames.of(locale);
    return switch (letter) {
      case 'M' -> names.months(width);
      case 'E' -> names.weekdays(width);
      case 'G' -> names.eras(DateNames.SHORT);
      default -> names.halfDays();
    };
  }
}
