package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;

/** Reads a DateTimeFormatter's pattern into a builder. */
final class PatternLetters {
  private static final String TWO_DIGIT_LETTERS = "dhHkKms";
  private static final ChronoField[] TWO_DIGIT_FIELDS = {
      DAY_OF_MONTH, CLOCK_HOUR_OF_AMPM, HOUR_OF_DAY, CLOCK_HOUR_OF_DAY, HOUR_OF_AMPM, MINUTE_OF_HOUR, SECOND_OF_MINUTE};
  private static final String[] OFFSETS = {"+HHmm", "+HHMM", "+HH:MM", "+HHMMss", "+HH:MM:ss"};
  private static final String[] ZERO_OFFSETS = {"+00", "+0000", "+00:00", "+0000", "+00:00"};

  private final DateTimeFormatterBuilder builder;
  private char letter;
  private int count;

  PatternLetters(DateTimeFormatterBuilder builder) { this.builder = builder; }

  void read(String pattern) {
    for (int at = 0; at < pattern.length(); ) {
      int start = at;
      letter = pattern.charAt(at++);
      if ((letter | 32) >= 'a' && (letter | 32) <= 'z') {
        while (at < pattern.length() && pattern.charAt(at) == letter) at++;
        count = at - start;
        appendField();
      } else if (letter == '\'') {
        while ((at = pattern.indexOf('\'', at) + 1) > 0 && pattern.startsWith("'", at)) at++;
        if (at == 0) throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " + pattern);
        builder.appendLiteral(at - start == 2 ? "'" : pattern.substring(start + 1, at - 1).replace("''", "'"));
      } else if (letter == '[') {
        builder.optionalStart();
      } else if (letter == ']') {
        if (!builder.isInOptional()) {
          throw new IllegalArgumentException("Pattern invalid as it contains ] without previous [");
        }
        builder.optionalEnd();
      } else if ("{}#".indexOf(letter) >= 0) {
        throw new IllegalArgumentException("Pattern includes reserved character: '" + letter + "'");
      } else {
        builder.appendLiteral(letter);
      }
    }
  }

  private void appendField() {
    switch (letter) {
      case 'u' -> appendYear(builder, YEAR, count);
      case 'y' -> appendYear(builder, YEAR_OF_ERA, count);
      case 'M', 'L' -> appendNumberOrName(MONTH_OF_YEAR);
      case 'Q', 'q' -> appendNumberOrName(IsoFields.QUARTER_OF_YEAR);
      case 'd', 'h', 'H', 'k', 'K', 'm', 's' ->
        appendNumber(builder, TWO_DIGIT_FIELDS[TWO_DIGIT_LETTERS.indexOf(letter)], atMost(2));
      case 'D' -> {
        if (count == 1) builder.appendValue(DAY_OF_YEAR);
        else builder.appendValue(DAY_OF_YEAR, atMost(3), 3, SignStyle.NOT_NEGATIVE);
      }
      case 'F' -> appendNumber(builder, ALIGNED_WEEK_OF_MONTH, atMost(1));
      case 'E' -> appendName(DAY_OF_WEEK, 5);
      case 'G' -> appendName(ERA, 5);
      case 'a' -> appendName(AMPM_OF_DAY, 1);
      case 'S' -> builder.appendFraction(NANO_OF_SECOND, count, count, false);
      case 'A' -> builder.appendValue(MILLI_OF_DAY, count, NumberPart.MOST_DIGITS, SignStyle.NOT_NEGATIVE);
      case 'n' -> builder.appendValue(NANO_OF_SECOND, count, NumberPart.MOST_DIGITS, SignStyle.NOT_NEGATIVE);
      case 'N' -> builder.appendValue(NANO_OF_DAY, count, NumberPart.MOST_DIGITS, SignStyle.NOT_NEGATIVE);
      case 'Y', 'w', 'W', 'e', 'c' -> appendWeekField(letter, count);
      case 'X', 'x' -> builder.appendOffset(OFFSETS[atMost(5) - 1], letter == 'X' ? "Z" : ZERO_OFFSETS[count - 1]);
      case 'Z' -> {
        if (atMost(5) == 4) throw unsupported();
        builder.appendOffset(count == 5 ? "+HH:MM:ss" : "+HHMM", count == 5 ? "Z" : "+0000");
      }
      case 'z' -> builder.appendZoneText(atMost(4) == 4 ? TextStyle.FULL : TextStyle.SHORT);
      case 'V' -> {
        if (count != 2) throw new IllegalArgumentException("Pattern letter count must be 2: V");
        builder.appendZoneId();
      }
      case 'O', 'v', 'B', 'g', 'p' -> throw unsupported();
      default -> throw new IllegalArgumentException("Unknown pattern letter: " + letter);
    }
  }

  private RuntimeException unsupported() {
    return new UnsupportedOperationException(
        "ShuffleLab does not support the pattern " + String.valueOf(letter).repeat(count));
  }

  private int atMost(int most) {
    if (count > most) throw new IllegalArgumentException("Too many pattern letters: " + letter);
    return count;
  }

  private static void appendYear(DateTimeFormatterBuilder builder, TemporalField field, int count) {
    if (count == 2) builder.appendValueReduced(field, 2, 2, 2000);
    else {
      builder.appendValue(field, count, NumberPart.MOST_DIGITS, count < 4 ? SignStyle.NORMAL : SignStyle.EXCEEDS_PAD);
    }
  }

  private static void appendNumber(DateTimeFormatterBuilder builder, TemporalField field, int count) {
    if (count == 1) builder.appendValue(field);
    else builder.appendValue(field, count);
  }

  private void appendNumberOrName(TemporalField field) {
    if (count > 2) appendName(field, 5);
    else appendNumber(builder, field, count);
  }

  private void appendName(TemporalField field, int most) {
    builder.appendText(field, atMost(most) == 5 ? TextStyle.NARROW : count == 4 ? TextStyle.FULL : TextStyle.SHORT);
  }

  private void appendWeekField(char letter, int count) {
    if ((letter == 'e' || letter == 'c') && count > 2) {
      appendName(DAY_OF_WEEK, 5);
      return;
    }
    if (letter != 'Y') atMost(letter == 'W' ? 1 : 2);
    builder.appendLocalized((local, locale) -> {
      WeekFields weeks = WeekFields.of(locale);
      if (letter == 'Y') appendYear(local, weeks.weekBasedYear(), count);
      else if (letter == 'w') appendNumber(local, weeks.weekOfWeekBasedYear(), count);
      else appendNumber(local, letter == 'W' ? weeks.weekOfMonth() : weeks.dayOfWeek(), count);
    });
  }
}
