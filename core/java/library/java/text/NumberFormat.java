package java.text;

import java.math.RoundingMode;
import java.util.Locale;

/** Turns numbers into text and back. */
public abstract class NumberFormat extends Format {
  public static final int INTEGER_FIELD = 0;
  public static final int FRACTION_FIELD = 1;

  int minimumIntegers = 1;
  int maximumIntegers = 40;
  int minimumFractions;
  int maximumFractions = 3;
  boolean usesGrouping = true;
  boolean parsesIntegersOnly;

  protected NumberFormat() {}

  public static final NumberFormat getInstance() { return getInstance(DateFormat.defaultLocale()); }
  public static NumberFormat getInstance(Locale locale) { return of("#,##0.###", locale); }
  public static final NumberFormat getNumberInstance() { return getInstance(); }
  public static NumberFormat getNumberInstance(Locale locale) { return getInstance(locale); }
  public static final NumberFormat getIntegerInstance() { return getIntegerInstance(DateFormat.defaultLocale()); }
  public static final NumberFormat getPercentInstance() { return getPercentInstance(DateFormat.defaultLocale()); }
  public static NumberFormat getPercentInstance(Locale locale) {
    return of(DecimalFormatSymbols.conventions(locale)[0], locale);
  }
  public static final NumberFormat getCurrencyInstance() { return getCurrencyInstance(DateFormat.defaultLocale()); }
  public static NumberFormat getCurrencyInstance(Locale locale) {
    return of(DecimalFormatSymbols.conventions(locale)[1], locale);
  }

  public static NumberFormat getIntegerInstance(Locale locale) {
    NumberFormat format = of("#,##0", locale);
    format.parsesIntegersOnly = true;
    return format;
  }

  private static NumberFormat of(String pattern, Locale locale) {
    return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
  }

  public abstract StringBuffer format(double number, StringBuffer out, FieldPosition position);
  public abstract StringBuffer format(long number, StringBuffer out, FieldPosition position);
  public abstract Number parse(String text, ParsePosition position);

  public final String format(double number) { return format(number, new StringBuffer(), null).toString(); }
  public final String format(long number) { return format(number, new StringBuffer(), null).toString(); }

  public StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (!(value instanceof Number number)) throw new IllegalArgumentException("Cannot format given Object as a Number");
    if (number instanceof Long || number instanceof java.util.concurrent.atomic.AtomicLong) {
      return format(number.longValue(), out, position);
    }
    return format(number.doubleValue(), out, position);
  }

  public Number parse(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Number number = parse(text, position);
    if (position.index == 0) throw new ParseException("Unparseable number: \"" + text + "\"", position.errorIndex);
    return number;
  }

  public final Object parseObject(String text, ParsePosition position) { return parse(text, position); }
  public boolean isParseIntegerOnly() { return parsesIntegersOnly; }
  public void setParseIntegerOnly(boolean value) { parsesIntegersOnly = value; }
  public boolean isGroupingUsed() { return usesGrouping; }
  public void setGroupingUsed(boolean value) { usesGrouping = value; }
  public RoundingMode getRoundingMode() { throw new UnsupportedOperationException(); }
  public void setRoundingMode(RoundingMode mode) { throw new UnsupportedOperationException(); }
  public int getMinimumIntegerDigits() { return minimumIntegers; }
  public int getMaximumIntegerDigits() { return maximumIntegers; }
  public int getMinimumFractionDigits() { return minimumFractions; }
  public int getMaximumFractionDigits() { return maximumFractions; }

  public void setMinimumIntegerDigits(int count) {
    minimumIntegers = Math.max(count, 0);
    maximumIntegers = Math.max(maximumIntegers, minimumIntegers);
  }

  public void setMaximumIntegerDigits(int count) {
    maximumIntegers = Math.max(count, 0);
    minimumIntegers = Math.min(maximumIntegers, minimumIntegers);
  }

  public void setMinimumFractionDigits(int count) {
    minimumFractions = Math.max(count, 0);
    maximumFractions = Math.max(maximumFractions, minimumFractions);
  }

  public void setMaximumFractionDigits(int count) {
    maximumFractions = Math.max(count, 0);
    minimumFractions = Math.min(maximumFractions, minimumFractions);
  }
}
