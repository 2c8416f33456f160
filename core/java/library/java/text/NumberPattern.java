package java.text;

import shufflelab.util.PatternCache;

/** What a DecimalFormat's pattern says. Affixes are kept as written, with their quotes. */
final class NumberPattern {
  private static final PatternCache<NumberPattern> COMPILED = new PatternCache<>(NumberPattern::new);

  final String prefix;
  final String suffix;
  String negativePrefix;
  String negativeSuffix;
  int multiplier = 1;
  int minimumIntegers;
  int maximumIntegers = Integer.MAX_VALUE;
  int minimumFractions;
  int maximumFractions = Integer.MAX_VALUE;
  int groupSize;
  /** 0 without an exponent. */
  int exponentDigits;
  boolean alwaysShowsPoint;

  private final String text;
  private int at;

  static NumberPattern of(String text) {
    return COMPILED.get(text);
  }

  private NumberPattern(String text) {
    this.text = text;
    prefix = readAffix();
    if (text.startsWith(";", at)) throw malformed("Unquoted special character ';' in pattern");
    StringBuilder digits = new StringBuilder();
    suffix = readDigitsAndSuffix(digits);
    if (text.isEmpty()) {
      groupSize = 3;
    } else {
      countDigits(digits.toString());
    }
    if (++at < text.length()) {
      int positiveMultiplier = multiplier;
      int positiveExponentDigits = exponentDigits;
      multiplier = 1;
      negativePrefix = readAffix();
      negativeSuffix = readDigitsAndSuffix(digits);
      multiplier = positiveMultiplier;
      exponentDigits = positiveExponentDigits;
    }
    if (negativePrefix == null || negativePrefix.equals(prefix) && negativeSuffix.equals(suffix)) {
      negativePrefix = "-" + prefix;
      negativeSuffix = suffix;
    }
  }

  private boolean isAtDigit() { return at < text.length() && "#0,.".indexOf(text.charAt(at)) >= 0; }

  /** Digits that stand within the suffix count as part of the number. */
  private String readDigitsAndSuffix(StringBuilder digits) {
    String affix = "";
    while (at < text.length() && text.charAt(at) != ';') {
      while (isAtDigit()) digits.append(text.charAt(at++));
      if (text.startsWith("E", at)) {
        int start = ++at;
        while (text.startsWith("0", at)) at++;
        exponentDigits = at - start;
        if (exponentDigits == 0) throw malformed("Malformed exponential pattern");
      }
      affix += readAffix();
    }
    return affix;
  }

  private String readAffix() {
    int start = at;
    for (boolean isQuoted = false; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\'') isQuoted = !isQuoted;
      if (isQuoted) continue;
      if (c == ';' || isAtDigit()) break;
      if (c != '%' && c != '\u2030') continue;
      if (multiplier != 1) throw malformed("Too many percent/per mille characters in pattern");
      multiplier = c == '%' ? 100 : 1000;
    }
    return text.substring(start, at);
  }

  private void countDigits(String digits) {
    int leading = 0;
    int zeros = 0;
    int trailing = 0;
    int point = -1;
    int group = -1;
    for (char c : digits.toCharArray()) {
      if (c == ',') {
        group = 0;
      } else if (c == '.') {
        if (point >= 0) throw malformed("Multiple decimal separators in pattern");
        point = leading + zeros + trailing;
      } else {
        if (c == '0' && trailing > 0) throw malformed("Unexpected '0' in pattern");
        if (c == '0') zeros++;
        else if (zeros > 0) trailing++;
        else leading++;
        if (group >= 0 && point < 0) group++;
      }
    }
    int total = leading + zeros + trailing;
    if (zeros == 0 && leading > 0 && point >= 0) {
      // Without any zero, the digit before the point (or else after it) is required.
      leading = Math.max(point, 1) - 1;
      zeros = 1;
    }
    if (point < 0 ? trailing > 0 : point < leading || point > leading + zeros) throw malformed("Malformed pattern");
    if (group == 0) throw malformed("Malformed pattern");
    minimumIntegers = (point < 0 ? total : point) - leading;
    if (exponentDigits > 0) maximumIntegers = leading + minimumIntegers;
    minimumFractions = point < 0 ? 0 : leading + zeros - point;
    maximumFractions = point < 0 ? 0 : total - point;
    groupSize = Math.max(group, 0);
    alwaysShowsPoint = point == 0 || point == total;
  }

  private IllegalArgumentException malformed(String problem) {
    return new IllegalArgumentException(problem + " \"" + text + "\"");
  }

  /** An affix without its quotes, if nothing in it needs them. */
  static String tidy(String affix) {
    return affix.matches(".*[-#0,.;%\u2030¤].*") ? affix : affix.replaceAll("('')|'", "$1");
  }

  /** An affix as it is shown. */
  static String expand(String affix, DecimalFormatSymbols symbols) {
    if (affix.isEmpty() || affix.equals("-") && symbols.minusSign == '-') return affix;
    StringBuilder out = new StringBuilder();
    boolean isQuoted = false;
    for (int i = 0; i < affix.length(); i++) {
      char c = affix.charAt(i);
      boolean isDoubled = i + 1 < affix.length() && affix.charAt(i + 1) == c;
      if (c == '\'' && isDoubled) {
        out.append(affix.charAt(++i));
      } else if (c == '\'') {
        isQuoted = !isQuoted;
      } else if (isQuoted) {
        out.append(c);
      } else if (c == '¤') {
        out.append(isDoubled ? symbols.getInternationalCurrencySymbol() : symbols.getCurrencySymbol());
        if (isDoubled) i++;
      } else {
        out.append(c == '%' ? symbols.percent : c == '\u2030' ? symbols.perMill : c == '-' ? symbols.minusSign : c);
      }
    }
    return out.toString();
  }
}
