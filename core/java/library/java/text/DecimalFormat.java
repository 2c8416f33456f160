package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;
import shufflelab.time.Digits;

/** Formats and parses numbers by a pattern such as "#,##0.00". */
public class DecimalFormat extends NumberFormat {
  private static final int MOST_INTEGERS = 309;
  private static final int MOST_FRACTIONS = 340;
  // Below this size, a double times a power of ten is off by much less than the margin.
  private static final double QUICK_LIMIT = 1e12;
  private static final double QUICK_MARGIN = 1e-3;
  private static final long[] POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};

  private NumberPattern pattern;
  private DecimalFormatSymbols symbols;
  private String prefix;
  private String suffix;
  private String negativePrefix;
  private String negativeSuffix;
  private int multiplier;
  private int groupSize;
  private boolean alwaysShowsPoint;
  private boolean parsesBigDecimal;
  /** Null stands for HALF_EVEN, so that most jobs never load the enum. */
  private RoundingMode mode;

  public DecimalFormat() { this("#,##0.###"); }

  public DecimalFormat(String pattern) {
    symbols = new DecimalFormatSymbols();
    applyPattern(pattern);
  }

  public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
    this.symbols = (DecimalFormatSymbols) symbols.clone();
    applyPattern(pattern);
  }

  public void applyPattern(String text) {
    pattern = NumberPattern.of(text);
    minimumIntegers = pattern.minimumIntegers;
    maximumIntegers = pattern.maximumIntegers;
    minimumFractions = pattern.minimumFractions;
    maximumFractions = pattern.maximumFractions;
    multiplier = pattern.multiplier;
    groupSize = pattern.groupSize;
    usesGrouping = groupSize > 0;
    alwaysShowsPoint = pattern.alwaysShowsPoint;
    expandAffixes();
  }

  private void expandAffixes() {
    prefix = NumberPattern.expand(pattern.prefix, symbols);
    suffix = NumberPattern.expand(pattern.suffix, symbols);
    negativePrefix = NumberPattern.expand(pattern.negativePrefix, symbols);
    negativeSuffix = NumberPattern.expand(pattern.negativeSuffix, symbols);
  }

  public String toPattern() {
    StringBuilder digits = new StringBuilder();
    int group = usesGrouping ? groupSize : 0;
    for (int i = pattern.exponentDigits > 0 ? maximumIntegers : Math.max(groupSize, minimumIntegers) + 1; i > 0; i--) {
      if (group > 0 && i % group == 0 && digits.length() > 0) digits.append(',');
      digits.append(i <= minimumIntegers ? '0' : '#');
    }
    if (maximumFractions > 0 || alwaysShowsPoint) digits.append('.');
    digits.append("0".repeat(minimumFractions)).append("#".repeat(maximumFractions - minimumFractions));
    if (pattern.exponentDigits > 0) digits.append('E').append("0".repeat(pattern.exponentDigits));
    String positive = spell(pattern.prefix, prefix) + digits + spell(pattern.suffix, suffix);
    String negative =
        spell(pattern.negativePrefix, negativePrefix) + digits + spell(pattern.negativeSuffix, negativeSuffix);
    return negative.equals("-" + positive) ? positive : positive + ";" + negative;
  }

  /** An affix as the pattern has it, unless a setter has replaced it. */
  private String spell(String inPattern, String shown) {
    return NumberPattern.tidy(NumberPattern.expand(inPattern, symbols).equals(shown) ? inPattern : "'" + shown + "'");
  }

  public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (value instanceof Double number) return format(number.doubleValue(), out, position);
    if (value instanceof Integer number) return format(number.longValue(), out, position);
    if (value instanceof BigDecimal number) return formatExact(number, out);
    if (value instanceof BigInteger number) return formatExact(new BigDecimal(number), out);
    return super.format(value, out, position);
  }

  public StringBuffer format(long number, StringBuffer out, FieldPosition position) {
    if (multiplier != 1 || number == Long.MIN_VALUE) return formatExact(BigDecimal.valueOf(number), out);
    return write(number < 0, new DecimalDigits(Long.toString(Math.abs(number)), 0), out);
  }

  public StringBuffer format(double number, StringBuffer out, FieldPosition position) {
    number *= multiplier;
    if (number != number) return out.append(symbols.notANumber);
    boolean isNegative = number < 0 || number == 0 && 1 / number < 0;
    double magnitude = isNegative ? -number : number;
    if (magnitude == Double.POSITIVE_INFINITY) {
      return out.append(isNegative ? negativePrefix : prefix)
          .append(symbols.infinity)
          .append(isNegative ? negativeSuffix : suffix);
    }
    if (maximumFractions < POWERS.length && pattern.exponentDigits == 0
        && (mode == null || mode == RoundingMode.HALF_UP)) {
      double scaled = magnitude * POWERS[maximumFractions] + 0.5;
      long units = (long) scaled;
      if (scaled < QUICK_LIMIT && scaled - units > QUICK_MARGIN && scaled - units < 1 - QUICK_MARGIN) {
        return writeUnits(isNegative, units, out);
      }
    }
    return write(isNegative, DecimalDigits.of(magnitude), out);
  }

  /** `units` counts the last fraction digit. */
  private StringBuffer writeUnits(boolean isNegative, long units, StringBuffer out) {
    int fractions = maximumFractions;
    while (fractions > minimumFractions && units % 10 == 0) {
      units /= 10;
      fractions--;
    }
    long unit = POWERS[fractions];
    String integer = units < unit ? "" : Long.toString(units / unit);
    return writeParts(isNegative, integer, Long.toString(units % unit + unit).substring(1), out);
  }

  private StringBuffer formatExact(BigDecimal number, StringBuffer out) {
    if (multiplier != 1) number = number.multiply(BigDecimal.valueOf(multiplier));
    return write(number.signum() < 0, new DecimalDigits(number.unscaledValue().abs().toString(), number.scale()), out);
  }

  private StringBuffer write(boolean isNegative, DecimalDigits value, StringBuffer out) {
    if (pattern.exponentDigits > 0) return writeScientific(isNegative, value, out);
    int fractions = Math.min(maximumFractions, MOST_FRACTIONS);
    if (value.digits.length() > value.point) value.round(value.point + fractions, getRoundingMode(), isNegative);
    String fraction = value.slice(value.point, Math.max(value.digits.length(), value.point + minimumFractions));
    return writeParts(isNegative, value.slice(0, value.point), fraction, out);
  }

  private StringBuffer writeParts(boolean isNegative, String integer, String fraction, StringBuffer out) {
    int length = integer.length();
    if (length > maximumIntegers) integer = integer.substring(length - maximumIntegers);
    if (length < minimumIntegers) integer = "0".repeat(minimumIntegers - length).concat(integer);
    length = integer.length();
    out.append(isNegative ? negativePrefix : prefix);
    if (usesGrouping && groupSize > 0 && length > groupSize) {
      int end = (length - 1) % groupSize + 1;
      out.append(integer.substring(0, end));
      for (; end < length; end += groupSize) {
        out.append(symbols.groupingSeparator).append(integer.substring(end, end + groupSize));
      }
    } else {
      out.append(length == 0 && fraction.isEmpty() ? "0" : integer);
    }
    if (alwaysShowsPoint || !fraction.isEmpty()) out.append(symbols.decimalSeparator).append(fraction);
    return out.append(isNegative ? negativeSuffix : suffix);
  }

  private StringBuffer writeScientific(boolean isNegative, DecimalDigits value, StringBuffer out) {
    int mostIntegers = Math.min(maximumIntegers, MOST_INTEGERS);
    int significant = mostIntegers + Math.min(maximumFractions, MOST_FRACTIONS);
    if (significant > 0) value.round(significant, getRoundingMode(), isNegative);
    boolean isZero = value.digits.isEmpty();
    // With optional integer digits, the exponent is a multiple of their number.
    boolean isStepped = mostIntegers > 1 && mostIntegers > minimumIntegers;
    int exponent =
        isStepped ? Math.floorDiv(value.point - 1, mostIntegers) * mostIntegers : value.point - minimumIntegers;
    int integers = !isZero ? value.point - exponent : isStepped ? 1 : minimumIntegers;
    int total = Math.max(Math.max(value.digits.length(), integers), minimumIntegers + minimumFractions);
    if (isZero) exponent = 0;
    out.append(isNegative ? negativePrefix : prefix).append(value.slice(0, integers));
    if (total > integers || alwaysShowsPoint) out.append(symbols.decimalSeparator).append(value.slice(integers, total));
    out.append(symbols.exponentSeparator);
    if (exponent < 0) out.append(symbols.minusSign);
    return out.append(Digits.padded(Math.abs(exponent), pattern.exponentDigits))
        .append(isNegative ? negativeSuffix : suffix);
  }

  public Number parse(String text, ParsePosition position) {
    int start = position.index;
    if (text.startsWith(symbols.notANumber, start)) {
      position.index += symbols.notANumber.length();
      return Double.NaN;
    }
    int positive = text.startsWith(prefix, start) ? prefix.length() : -1;
    int negative = text.startsWith(negativePrefix, start) ? negativePrefix.length() : -1;
    position.errorIndex = start;
    if (positive < 0 && negative < 0) return null;
    int at = start + Math.max(positive, negative);
    StringBuilder plain = new StringBuilder();
    boolean isInfinite = text.startsWith(symbols.infinity, at);
    at = isInfinite ? at + symbols.infinity.length() : readMagnitude(text, at, plain);
    if (at < 0) return null;
    int positiveEnd = positive >= negative && text.startsWith(suffix, at) ? suffix.length() : -1;
    int negativeEnd = negative >= positive && text.startsWith(negativeSuffix, at) ? negativeSuffix.length() : -1;
    position.errorIndex = positiveEnd == negativeEnd ? at : -1;
    if (positiveEnd == negativeEnd) return null;
    position.index = at + Math.max(positiveEnd, negativeEnd);
    boolean isNegative = negativeEnd > positiveEnd;
    if (isInfinite) return isNegative == multiplier < 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    return valueOf((isNegative ? "-" : "") + plain);
  }

  /** Copies a number in Java's own syntax. Returns where it ends, or -1 if there is none. */
  private int readMagnitude(String text, int at, StringBuilder plain) {
    boolean hasPoint = false;
    int end = at;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      int digit = Digits.of(c);
      if (digit >= 0) {
        plain.append(digit);
        end = at + 1;
      } else if (c == symbols.decimalSeparator && !hasPoint && !parsesIntegersOnly) {
        plain.append('.');
        hasPoint = true;
        if (end == at) end++;
      } else if (c != symbols.groupingSeparator || !usesGrouping || hasPoint) {
        break;
      }
    }
    if (plain.length() == (hasPoint ? 1 : 0)) return -1;
    if (!text.startsWith(symbols.exponentSeparator, at)) return end;
    at += symbols.exponentSeparator.length();
    boolean isNegative = at < text.length() && text.charAt(at) == symbols.minusSign;
    int first = isNegative ? ++at : at;
    while (Digits.at(text, at, 1) >= 0) at++;
    if (at == first) return end;
    plain.append(isNegative ? "E-" : "E").append(text, first, at);
    return at;
  }

  private Number valueOf(String plain) {
    if (parsesBigDecimal) {
      return multiplier == 1 ? new BigDecimal(plain) : new BigDecimal(plain).divide(BigDecimal.valueOf(multiplier));
    }
    double value = Double.parseDouble(plain);
    if (Math.abs(value) >= 0x1p53 && Math.abs(value) <= 0x1p63) {
      BigDecimal exact = new BigDecimal(plain);
      long whole = exact.longValue();
      if (exact.compareTo(BigDecimal.valueOf(whole)) == 0 && whole % multiplier == 0) return whole / multiplier;
      if (multiplier == 1) return value;
    }
    value /= multiplier;
    if (value == 0 && 1 / value < 0 && !parsesIntegersOnly) return value;
    if (Math.abs(value) < 0x1p63 && value == (long) value) return (long) value;
    return value;
  }

  public DecimalFormatSymbols getDecimalFormatSymbols() { return (DecimalFormatSymbols) symbols.clone(); }

  public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
    this.symbols = (DecimalFormatSymbols) symbols.clone();
    expandAffixes();
  }

  public String getPositivePrefix() { return prefix; }
  public void setPositivePrefix(String text) { prefix = text; }
  public String getPositiveSuffix() { return suffix; }
  public void setPositiveSuffix(String text) { suffix = text; }
  public String getNegativePrefix() { return negativePrefix; }
  public void setNegativePrefix(String text) { negativePrefix = text; }
  public String getNegativeSuffix() { return negativeSuffix; }
  public void setNegativeSuffix(String text) { negativeSuffix = text; }
  public int getMultiplier() { return multiplier; }
  public void setMultiplier(int multiplier) { this.multiplier = multiplier; }
  public int getGroupingSize() { return groupSize; }
  public void setGroupingSize(int size) { groupSize = size; }
  public boolean isDecimalSeparatorAlwaysShown() { return alwaysShowsPoint; }
  public void setDecimalSeparatorAlwaysShown(boolean value) { alwaysShowsPoint = value; }
  public boolean isParseBigDecimal() { return parsesBigDecimal; }
  public void setParseBigDecimal(boolean value) { parsesBigDecimal = value; }
  public RoundingMode getRoundingMode() { return mode == null ? RoundingMode.HALF_EVEN : mode; }
  public void setRoundingMode(RoundingMode mode) {
    this.mode = Objects.requireNonNull(mode) == RoundingMode.HALF_EVEN ? null : mode;
  }
  public boolean equals(Object other) {
    return other instanceof DecimalFormat format && toPattern().equals(format.toPattern());
  }
  public int hashCode() { return (maximumIntegers * 37 + maximumFractions) * 37 + prefix.hashCode(); }
}
