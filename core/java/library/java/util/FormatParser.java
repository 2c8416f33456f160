package java.util;

import static java.util.FormatSpecifier.*;

import shufflelab.util.PatternCache;

/** Reads a format string, and rejects one that is wrong whatever its arguments. */
final class FormatParser {
  private static final PatternCache<FormatSpecifier[]> COMPILED =
      new PatternCache<>(format -> new FormatParser(format).readAll());

  private final String format;
  private int position;

  private FormatParser(String format) { this.format = format; }

  /** The last specifier holds only the text that ends the string. */
  static FormatSpecifier[] parse(String format) {
    return COMPILED.get(format);
  }

  private FormatSpecifier[] readAll() {
    List<FormatSpecifier> specifiers = new ArrayList<>();
    for (int percent; (percent = format.indexOf('%', position)) >= 0; ) {
      FormatSpecifier specifier = new FormatSpecifier(format.substring(position, percent));
      position = percent + 1;
      read(specifier);
      check(specifier);
      specifiers.add(specifier);
    }
    specifiers.add(new FormatSpecifier(format.substring(position)));
    return specifiers.toArray(new FormatSpecifier[0]);
  }

  // specifier = "%" [index "$"] {flag} [width] ["." precision] ["t" | "T"] conversion
  private void read(FormatSpecifier specifier) {
    int start = position;
    String index = readWhile("0123456789");
    if (index.isEmpty() || !accept('$')) {
      index = "";
      position = start;
    }
    String flags = readWhile(FLAG_SYMBOLS);
    String width = readWhile("0123456789");
    String precision = accept('.') ? readWhile("0123456789") : null;
    if ("".equals(precision) || !isConversionAt(position)) {
      throw new UnknownFormatConversionException(start == format.length() ? "%" : format.substring(start, start + 1));
    }
    char letter = format.charAt(position++);
    if (Character.toLowerCase(letter) == 't' && isConversionAt(position)) {
      specifier.timeField = format.charAt(position++);
    }

    if (!index.isEmpty()) {
      specifier.index = toInt(index);
      if (specifier.index <= 0) throw new IllegalFormatArgumentIndexException(specifier.index);
    }
    for (char symbol : flags.toCharArray()) {
      int flag = 1 << FLAG_SYMBOLS.indexOf(symbol);
      if (specifier.has(flag)) throw new DuplicateFormatFlagsException(String.valueOf(symbol));
      specifier.flags |= flag;
    }
    if (!width.isEmpty() && (specifier.width = toInt(width)) < 0) {
      throw new IllegalFormatWidthException(specifier.width);
    }
    if (precision != null && (specifier.precision = toInt(precision)) < 0) {
      throw new IllegalFormatPrecisionException(specifier.precision);
    }
    if (specifier.timeField == NONE && "bBhHsScCdoxXeEfgGaAn%".indexOf(letter) < 0) {
      throw new UnknownFormatConversionException(String.valueOf(letter));
    }
    specifier.conversion = Character.toLowerCase(letter);
    specifier.isUpperCase = specifier.conversion != letter;
    specifier.takesArgument = letter != 'n' && letter != '%';
    specifier.repeatsArgument = specifier.has(PREVIOUS);
  }

  private static void check(FormatSpecifier specifier) {
    char conversion = specifier.conversion;
    if ("doxefga".indexOf(conversion) >= 0) {
      checkNumeric(specifier);
      return;
    }
    if ("bhs".indexOf(conversion) < 0) refusePrecision(specifier);
    switch (conversion) {
      case 'n', '%' -> {
        if (conversion == 'n' && specifier.width >= 0) throw new IllegalFormatWidthException(specifier.width);
        if (specifier.has(conversion == 'n' ? ~0 : ~LEFT)) throw new IllegalFormatFlagsException(specifier.flagText());
      }
      case 'b', 'h', 's' -> {
        if (conversion != 's') specifier.refuse(ALTERNATE);
        requireWidth(specifier, LEFT);
        specifier.refuse(NUMERIC);
      }
      default -> {
        if (conversion == 't' && "HIklMNLQpsSTzZaAbBCdehjmrRcDFyY".indexOf(specifier.timeField) < 0) {
          throw new UnknownFormatConversionException("t" + specifier.timeField);
        }
        specifier.refuse(ALTERNATE | NUMERIC);
      }
    }
    requireWidth(specifier, LEFT);
  }

  private static void checkNumeric(FormatSpecifier specifier) {
    requireWidth(specifier, LEFT | ZERO);
    if (specifier.has(PLUS) && specifier.has(SPACE) || specifier.has(LEFT) && specifier.has(ZERO)) {
      throw new IllegalFormatFlagsException(specifier.flagText());
    }
    if ("dox".indexOf(specifier.conversion) >= 0) refusePrecision(specifier);
    specifier.refuse(switch (specifier.conversion) {
      case 'd', 'g' -> ALTERNATE;
      case 'o', 'x', 'e' -> GROUP;
      case 'a' -> PARENTHESES | GROUP;
      default -> 0;
    });
  }

  private static void refusePrecision(FormatSpecifier specifier) {
    if (specifier.precision >= 0) throw new IllegalFormatPrecisionException(specifier.precision);
  }

  private static void requireWidth(FormatSpecifier specifier, int flags) {
    if (specifier.width < 0 && specifier.has(flags)) throw new MissingFormatWidthException(specifier.toString());
  }

  private static int toInt(String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException e) {
      return Integer.MIN_VALUE;
    }
  }

  private boolean isConversionAt(int index) {
    char c = index < format.length() ? format.charAt(index) : 0;
    return c == '%' || c < 0x80 && Character.isLetter(c);
  }

  private boolean accept(char expected) {
    boolean isNext = position < format.length() && format.charAt(position) == expected;
    if (isNext) position++;
    return isNext;
  }

  private String readWhile(String allowed) {
    int start = position;
    while (position < format.length() && allowed.indexOf(format.charAt(position)) >= 0) position++;
    return format.substring(start, position);
  }
}
