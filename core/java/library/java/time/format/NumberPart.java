package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.Locale;
import shufflelab.time.Digits;

/** A field as digits: a whole number, the last digits of a year, or a fraction of a second. */
final class NumberPart implements Part {
  static final int MOST_DIGITS = 19;

  final TemporalField field;
  final int minimum;
  final int maximum;
  final SignStyle signStyle;
  /** The digits to leave for the numbers of fixed width that follow at once. */
  int reserved;
  /** If not 0, the digits name one of the values from this one on. */
  int base;
  /** Whether another number has reserved this one's digits. */
  boolean follows;
  boolean isFraction;
  boolean hasPoint;

  NumberPart(TemporalField field, int minimum, int maximum, SignStyle signStyle) {
    this.field = field;
    this.minimum = minimum;
    this.maximum = maximum;
    this.signStyle = signStyle;
  }

  boolean isFixed() { return minimum == maximum && signStyle == SignStyle.NOT_NEGATIVE && !hasPoint; }

  private static long power(int digits) { return digits == 0 ? 1 : 10 * power(digits - 1); }

  public void print(TemporalAccessor temporal, Locale locale, StringBuilder out) {
    if (isFraction) {
      String digits = Digits.fraction((int) temporal.getLong(ChronoField.NANO_OF_SECOND), minimum, maximum);
      out.append(hasPoint && !digits.isEmpty() ? "." : "").append(digits);
      return;
    }
    long value = temporal.getLong(field);
    if (base != 0) value = Math.abs(value) % power(maximum);
    String digits = Digits.padded(Math.abs(value), minimum);
    if (digits.length() > maximum) throw unprintable(value, "exceeds the maximum print width of " + maximum);
    if (value < 0) {
      if (signStyle == SignStyle.NOT_NEGATIVE) {
        throw unprintable(value, "cannot be negative according to the SignStyle");
      }
      if (signStyle != SignStyle.NEVER) out.append('-');
    } else if (signStyle == SignStyle.ALWAYS || signStyle == SignStyle.EXCEEDS_PAD && digits.length() > minimum) {
      out.append('+');
    }
    out.append(digits);
  }

  private DateTimeException unprintable(long value, String reason) {
    return new DateTimeException("Field " + field + " cannot be printed as the value " + value + " " + reason);
  }

  public int parse(Parsed parsed, String text, int start) {
    int length = text.length();
    char sign = start < length ? text.charAt(start) : ' ';
    boolean isSigned = !isFraction && (sign == '+' || sign == '-');
    boolean isLenient = parsed.isLenient;
    boolean keepsWidth = !isLenient || follows || reserved > 0 && isFixed();
    int minimum = keepsWidth ? this.minimum : isFraction ? 0 : 1;
    int maximum = keepsWidth ? this.maximum : 9;
    if (hasPoint && sign != '.') return minimum == 0 ? start : ~start;
    if (isSigned ? !allows(sign, isLenient) : signStyle == SignStyle.ALWAYS && !isLenient) return ~start;
    int first = isSigned || hasPoint ? start + 1 : start;
    int limit = Math.min(first + maximum, length);
    if (reserved > 0) {
      limit = first;
      while (limit < first + maximum + reserved && Digits.at(text, limit, 1) >= 0) limit++;
      limit = Math.min(Math.max(limit - reserved, first + minimum), length);
    }
    long value = 0;
    int end = first;
    for (int digit; end < limit && (digit = text.charAt(end) - '0') >= 0 && digit <= 9; end++) {
      value = value * 10 + digit;
    }
    int count = end - first;
    if (count < minimum) return ~first;
    if (isFraction) return parsed.put(field, value * (field.range().getMaximum() + 1) / power(count)) ? end : ~first;
    boolean hasWrongSign = sign == '-' ? value == 0 : signStyle == SignStyle.EXCEEDS_PAD && isSigned != count > minimum;
    if (hasWrongSign && !isLenient) return ~start;
    if (base != 0 && count == this.maximum) value = base + Math.floorMod(value - base, power(count));
    return parsed.put(field, sign == '-' ? -value : value) ? end : ~first;
  }

  private boolean allows(char sign, boolean isLenient) {
    if (signStyle == SignStyle.NORMAL) return sign == '-' || isLenient;
    return signStyle == SignStyle.ALWAYS || signStyle == SignStyle.EXCEEDS_PAD || isLenient && minimum != maximum;
  }
}
