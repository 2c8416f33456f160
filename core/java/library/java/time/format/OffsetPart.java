package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import shufflelab.time.Days;
import shufflelab.time.Digits;

/** An offset such as "+08:00". Of hours, minutes and seconds, `required` always show and `allowed` may. */
record OffsetPart(int required, int allowed, String separator, String zeroText) implements Part {
  public void print(TemporalAccessor value, Locale locale, StringBuilder out) {
    int seconds = (int) value.getLong(ChronoField.OFFSET_SECONDS);
    int needed = seconds % 60 != 0 ? 3 : seconds % 3600 != 0 ? 2 : 1;
    out.append(
        seconds == 0 ? zeroText : Digits.offset(seconds, Math.max(required, Math.min(needed, allowed)), separator));
  }

  public int parse(Parsed parsed, String text, int start) {
    boolean isZero = text.regionMatches(parsed.ignoresCase, start, zeroText, 0, zeroText.length());
    int at = start + 1;
    int seconds = 0;
    int found = 0;
    for (int unit = 3600;
        found < (parsed.isLenient ? 3 : allowed) && (text.startsWith("+", start) || text.startsWith("-", start));
        unit /= 60) {
      String before = found == 0 ? "" : separator;
      int number = text.startsWith(before, at) ? Digits.at(text, at + before.length(), 2) : -1;
      if (number < 0 || number > 59) break;
      seconds += number * unit;
      at += before.length() + 2;
      found++;
    }
    if (found < (parsed.isLenient ? 1 : required)) {
      return isZero && parsed.put(ChronoField.OFFSET_SECONDS, 0) ? start + zeroText.length() : ~start;
    }
    if (seconds >= Days.SECONDS) {
      throw new DateTimeException("Value out of range: Hour[0-23], Minute[0-59], Second[0-59]");
    }
    return parsed.put(ChronoField.OFFSET_SECONDS, text.charAt(start) == '-' ? -seconds : seconds) ? at : ~start;
  }
}
