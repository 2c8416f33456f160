package java.util;

import shufflelab.text.BigFormat;
import shufflelab.text.FloatFormat;
import shufflelab.text.NumberSymbols;
import shufflelab.text.TimeFormat;

/** One "%..." of a format string, with the plain text before it. */
final class FormatSpecifier {
  static final char NONE = 0;

  /** Each flag is the bit at its symbol's index. */
  static final String FLAG_SYMBOLS = "-#+ 0,(<";
  static final int LEFT = 1;
  static final int ALTERNATE = 2;
  static final int PLUS = 4;
  static final int SPACE = 8;
  static final int ZERO = 16;
  static final int GROUP = 32;
  static final int PARENTHESES = 64;
  static final int PREVIOUS = 128;
  static final int NUMERIC = PLUS | SPACE | ZERO | GROUP | PARENTHESES;

  private static final int DEFAULT_PRECISION = 6;
  private static final int GROUP_SIZE = 3;

  final String prefix;
  /** From 1; 0 for the next argument. */
  int index;
  int flags;
  int width = -1;
  int precision = -1;
  /** In lower case. */
  char conversion = NONE;
  char timeField = NONE;
  boolean isUpperCase;
  boolean takesArgument;
  boolean repeatsArgument;

  FormatSpecifier(String prefix) { this.prefix = prefix; }

  boolean has(int anyOfFlags) { return (flags & anyOfFlags) != 0; }

  void refuse(int forbidden) {
    if (!has(forbidden)) return;
    throw new FormatFlagsConversionMismatchException(
        symbolsOf(flags & forbidden), timeField != NONE ? timeField : conversion);
  }

  String flagText() {
    return isUpperCase ? symbolsOf(flags & LEFT) + "^" + symbolsOf(flags & ~LEFT) : symbolsOf(flags);
  }

  public String toString() {
    String letters = timeField != NONE ? (isUpperCase ? "T" : "t") : "";
    char last = timeField != NONE ? timeField : conversion;
    return "%" + symbolsOf(flags) + (index > 0 && !repeatsArgument ? index + "$" : "") + (width >= 0 ? width : "")
        + (precision >= 0 ? "." + precision : "") + letters + (isUpperCase ? Character.toUpperCase(last) : last);
  }

  void delegate(Formattable argument, Formatter formatter) {
    int passed = (has(LEFT) ? FormattableFlags.LEFT_JUSTIFY : 0) | (isUpperCase ? FormattableFlags.UPPERCASE : 0)
        | (has(ALTERNATE) ? FormattableFlags.ALTERNATE : 0);
    argument.formatTo(formatter, passed, width, precision);
  }

  String format(Object argument, Locale locale) {
    String text = convert(argument, locale);
    if (isUpperCase) text = text.toUpperCase(locale == null ? Locale.getDefault() : locale);
    if (text.length() >= width) return text;
    String padding = " ".repeat(width - text.length());
    return has(LEFT) ? text + padding : padding + text;
  }

  private String convert(Object argument, Locale locale) {
    if (!takesArgument) return conversion == 'n' ? "\n" : "%";
    if (conversion == 's') {
      refuse(ALTERNATE);
      String text = String.valueOf(argument);
      return truncate(text == null ? "null" : text);
    }
    if (conversion == 'b') {
      return truncate(String.valueOf(argument instanceof Boolean value ? value : argument != null));
    }
    if (argument == null) return truncate("null");
    return switch (conversion) {
      case 'd', 'o', 'x' -> integer(argument, locale);
      case 'h' -> truncate(Integer.toHexString(argument.hashCode()));
      case 'c' -> character(argument);
      case 't' -> TimeFormat.format(argument, timeField, locale);
      default -> floatingPoint(argument, locale);
    };
  }

  private String truncate(String text) {
    return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
  }

  private String character(Object argument) {
    if (argument instanceof Character) return argument.toString();
    if (!(argument instanceof Integer || argument instanceof Short || argument instanceof Byte)) {
      throw mismatch(argument);
    }
    int codePoint = ((Number) argument).intValue();
    if (!Character.isValidCodePoint(codePoint)) throw new IllegalFormatCodePointException(codePoint);
    return Character.toString(codePoint);
  }

  private String integer(Object argument, Locale locale) {
    if (flags == 0 && conversion == 'd' && bitsOf(argument) != 0) return argument.toString();
    int radix = conversion == 'd' ? 10 : conversion == 'o' ? 8 : 16;
    int bits = bitsOf(argument);
    String digits;
    if (bits == 0) {
      digits = BigFormat.integer(argument, radix);
      if (digits == null) throw mismatch(argument);
    } else if (radix == 10) {
      digits = argument.toString();
    } else {
      refuse(PARENTHESES | SPACE | PLUS);
      digits = Long.toUnsignedString(((Number) argument).longValue() & -1L >>> -bits, radix);
    }
    boolean isNegative = digits.startsWith("-");
    if (isNegative) digits = digits.substring(1);
    return signed(isNegative, !has(ALTERNATE) ? "" : radix == 8 ? "0" : "0x", localize(digits, locale));
  }

  /** 0 unless the argument is a boxed integer. */
  private static int bitsOf(Object argument) {
    if (argument instanceof Integer) return Integer.SIZE;
    if (argument instanceof Long) return Long.SIZE;
    return argument instanceof Short ? Short.SIZE : argument instanceof Byte ? Byte.SIZE : 0;
  }

  private String floatingPoint(Object argument, Locale locale) {
    int digits = precision < 0 ? DEFAULT_PRECISION : precision;
    String magnitude;
    if (argument instanceof Double || argument instanceof Float) {
      double value = ((Number) argument).doubleValue();
      if (value != value) return "NaN";
      if (Double.isInfinite(value)) {
        return value > 0 ? sign(false) + "Infinity" : sign(true) + "Infinity" + closing(true);
      }
      if (conversion == 'a') {
        return signed(Double.compare(value, 0) < 0, "0x", FloatFormat.hexadecimal(value, precision));
      }
      magnitude = FloatFormat.decimal(value, conversion, digits);
    } else {
      magnitude = conversion == 'a' ? null : BigFormat.decimal(argument, conversion, digits);
      if (magnitude == null) throw mismatch(argument);
    }
    if (digits == 0 && has(ALTERNATE)) magnitude = conversion == 'e' ? magnitude.replace("e", ".e") : magnitude + ".";
    return signed(Double.compare(((Number) argument).doubleValue(), 0) < 0, "", localize(magnitude, locale));
  }

  private String localize(String magnitude, Locale locale) {
    if (locale == Locale.US && !has(GROUP)) return magnitude;
    int point = magnitude.indexOf('.');
    if (point < 0 && !has(GROUP)) return magnitude;
    NumberSymbols symbols = NumberSymbols.of(locale);
    StringBuilder text = new StringBuilder(magnitude.replace('.', symbols.decimalSeparator));
    if (point < 0) point = magnitude.contains("e") ? 1 : magnitude.length();
    for (int at = point - GROUP_SIZE; has(GROUP) && at > 0; at -= GROUP_SIZE) {
      text.insert(at, symbols.groupingSeparator);
    }
    return text.toString();
  }

  private String signed(boolean isNegative, String radixMark, String magnitude) {
    if (flags == 0 && !isNegative) return radixMark.isEmpty() ? magnitude : radixMark + magnitude;
    String before = sign(isNegative) + radixMark;
    String after = magnitude + closing(isNegative);
    int zeros = has(ZERO) ? width - before.length() - after.length() : 0;
    return zeros > 0 ? before + "0".repeat(zeros) + after : before + after;
  }

  private String sign(boolean isNegative) {
    if (isNegative) return has(PARENTHESES) ? "(" : "-";
    return has(PLUS) ? "+" : has(SPACE) ? " " : "";
  }

  private String closing(boolean isNegative) { return isNegative && has(PARENTHESES) ? ")" : ""; }

  private IllegalFormatConversionException mismatch(Object argument) {
    return new IllegalFormatConversionException(conversion, argument.getClass());
  }

  private static String symbolsOf(int flags) {
    StringBuilder symbols = new StringBuilder();
    for (int i = 0; i < FLAG_SYMBOLS.length(); i++) {
      if ((flags >> i & 1) != 0) symbols.append(FLAG_SYMBOLS.charAt(i));
    }
    return symbols.toString();
  }
}
