package shufflelab.commons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;

/** How both StringUtils take strings apart and join them. */
public abstract class StringParts extends StringQueries {
  /** Every character for which Character.isWhitespace holds. */
  private static final String WHITESPACE = " \t\n\13\f\r\34\35\36\37\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006"
      + "\u2008\u2009\u200a\u2028\u2029\u205f\u3000";

  public static String trim(String text) { return text == null ? null : text.trim(); }
  public static String trimToEmpty(String text) { return text == null ? "" : text.trim(); }
  public static String trimToNull(String text) { return nullIfEmpty(trim(text)); }
  public static String strip(String text) { return strip(text, null); }
  public static String strip(String text, String set) { return stripEnd(stripStart(text, set), set); }
  public static String stripToEmpty(String text) { return text == null ? "" : strip(text); }
  public static String stripToNull(String text) { return nullIfEmpty(strip(text)); }
  public static String[] stripAll(String... texts) { return stripAll(texts, null); }

  public static String stripStart(String text, String set) {
    int start = 0;
    while (start < length(text) && orWhitespace(set).indexOf(text.charAt(start)) >= 0) start++;
    return substring(text, start);
  }

  public static String stripEnd(String text, String set) {
    int end = length(text);
    while (end > 0 && orWhitespace(set).indexOf(text.charAt(end - 1)) >= 0) end--;
    return left(text, end);
  }

  public static String[] stripAll(String[] texts, String set) {
    if (texts == null) return null;
    String[] stripped = new String[texts.length];
    for (int i = 0; i < texts.length; i++) stripped[i] = strip(texts[i], set);
    return stripped;
  }

  public static String substring(String text, int start) { return substring(text, start, length(text)); }

  public static String substring(String text, int start, int end) {
    return clamped(text, start < 0 ? length(text) + start : start, end < 0 ? length(text) + end : end);
  }

  public static String left(String text, int count) { return clamped(text, 0, count); }

  public static String right(String text, int count) {
    return clamped(text, (long) length(text) - count, length(text));
  }

  public static String mid(String text, int start, int count) {
    return clamped(text, start, (long) Math.max(start, 0) + count);
  }

  public static String substringBefore(String text, String separator) { return before(text, indexOf(text, separator)); }

  public static String substringBeforeLast(String text, String separator) {
    return before(text, lastIndexOf(text, separator));
  }

  public static String substringAfter(String text, String separator) {
    return after(text, indexOf(text, separator), length(separator));
  }

  public static String substringAfterLast(String text, String separator) {
    return after(text, lastIndexOf(text, separator), length(separator));
  }

  public static String substringBetween(String text, String tag) { return substringBetween(text, tag, tag); }

  public static String substringBetween(String text, String open, String close) {
    int start = indexOf(text, open);
    int end = start < 0 ? -1 : indexOf(text, close, start + open.length());
    return end < 0 ? null : text.substring(start + open.length(), end);
  }

  public static String[] substringsBetween(String text, String open, String close) {
    if (text == null || isEmpty(open) || isEmpty(close)) return null;
    if (text.isEmpty()) return new String[0];
    List<String> found = new ArrayList<>();
    for (String part; (part = substringBetween(text, open, close)) != null; ) {
      found.add(part);
      text = text.substring(text.indexOf(open) + open.length() + part.length() + close.length());
    }
    return found.isEmpty() ? null : found.toArray(new String[0]);
  }

  public static String difference(String a, String b) {
    if (a == null || b == null) return a == null ? b : a;
    return after(b, indexOfDifference(a, b), 0);
  }

  public static String getCommonPrefix(String... texts) {
    if (texts == null || texts.length == 0 || texts[0] == null) return "";
    return before(texts[0], indexOfDifference(texts));
  }

  public static String[] split(String text) { return tokens(text, WHITESPACE); }
  public static String[] split(String text, char separator) { return tokens(text, String.valueOf(separator)); }
  public static String[] split(String text, String set) { return split(text, set, 0); }

  public static String[] split(String text, String set, int max) {
    return max <= 0 && length(set) <= 1 ? tokens(text, orWhitespace(set)) : cut(text, set, false, max, false);
  }

  public static String[] splitPreserveAllTokens(String text) { return splitPreserveAllTokens(text, null); }

  public static String[] splitPreserveAllTokens(String text, char separator) {
    return splitPreserveAllTokens(text, "" + separator);
  }

  public static String[] splitPreserveAllTokens(String text, String set) {
    return splitPreserveAllTokens(text, set, 0);
  }

  public static String[] splitPreserveAllTokens(String text, String set, int max) {
    return cut(text, set, false, max, true);
  }

  public static String[] splitByWholeSeparator(String text, String separator) {
    return splitByWholeSeparator(text, separator, 0);
  }

  public static String[] splitByWholeSeparator(String text, String separator, int max) {
    return cut(text, nullIfEmpty(separator), !isEmpty(separator), max, false);
  }

  public static String[] splitByWholeSeparatorPreserveAllTokens(String text, String separator) {
    return splitByWholeSeparatorPreserveAllTokens(text, separator, 0);
  }

  public static String[] splitByWholeSeparatorPreserveAllTokens(String text, String separator, int max) {
    return cut(text, nullIfEmpty(separator), !isEmpty(separator), max, true);
  }

  public static String[] splitByCharacterType(String text) { return runsOfType(text, false); }
  public static String[] splitByCharacterTypeCamelCase(String text) { return runsOfType(text, true); }

  public static String join(Object[] items, char separator) { return join(items, String.valueOf(separator)); }

  public static String join(Object[] items, String separator) {
    return items == null ? null : join(Arrays.asList(items), separator);
  }

  public static String join(Iterable<?> items, char separator) { return join(items, String.valueOf(separator)); }

  public static String join(Iterable<?> items, String separator) {
    return items == null ? null : join(items.iterator(), separator);
  }

  public static String join(Iterator<?> items, char separator) { return join(items, String.valueOf(separator)); }

  public static String join(Iterator<?> items, String separator) {
    if (items == null) return null;
    StringBuilder text = new StringBuilder();
    for (boolean isFirst = true; items.hasNext(); isFirst = false) {
      if (!isFirst && separator != null) text.append(separator);
      Object item = items.next();
      if (item != null) text.append(item);
    }
    return text.toString();
  }

  public static String reverseDelimited(String text, char separator) {
    return joinReversed(split(text, separator), "" + separator);
  }

  protected static String joinReversed(String[] parts, String separator) {
    if (parts != null) Collections.reverse(Arrays.asList(parts));
    return join(parts, separator);
  }

  protected static String before(String text, int index) { return index < 0 ? text : text.substring(0, index); }

  protected static String after(String text, int index, int skipped) {
    return index < 0 ? left(text, 0) : text.substring(index + skipped);
  }

  private static String nullIfEmpty(String text) { return isEmpty(text) ? null : text; }
  private static String orWhitespace(String set) { return set == null ? WHITESPACE : set; }

  private static String clamped(String text, long start, long end) {
    if (text == null) return null;
    int from = Math.clamp(start, 0, text.length());
    return text.substring(from, Math.clamp(end, from, text.length()));
  }

  /** The usual split, which the tokenizer does natively. */
  private static String[] tokens(String text, String set) {
    if (text == null) return null;
    StringTokenizer tokenizer = new StringTokenizer(text, set);
    String[] tokens = new String[tokenizer.countTokens()];
    for (int i = 0; i < tokens.length; i++) tokens[i] = tokenizer.nextToken();
    return tokens;
  }

  /** The separator is a whole string or a set. Piece number `max` takes all the rest. */
  private static String[] cut(String text, String separator, boolean isWhole, int max, boolean keepsEmpty) {
    if (isEmpty(text)) return text == null ? null : new String[0];
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int end; (end = nextSeparator(text, start, orWhitespace(separator), isWhole)) >= 0; ) {
      if (end > start || keepsEmpty) {
        if (pieces.size() + 1 == max) break;
        pieces.add(text.substring(start, end));
      }
      start = end + (isWhole ? separator.length() : 1);
    }
    if (start < text.length() || keepsEmpty || isWhole) pieces.add(text.substring(start));
    return pieces.toArray(new String[0]);
  }

  private static int nextSeparator(String text, int from, String separator, boolean isWhole) {
    if (isWhole || separator.length() == 1) return text.indexOf(separator, from);
    for (int at = from; at < text.length(); at++) {
      if (separator.indexOf(text.charAt(at)) >= 0) return at;
    }
    return -1;
  }

  private static String[] runsOfType(String text, boolean isCamelCase) {
    if (text == null) return null;
    List<String> runs = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= text.length(); at++) {
      int previous = Character.getType(text.charAt(at - 1));
      int type = at < text.length() ? Character.getType(text.charAt(at)) : -1;
      if (type == previous) continue;
      boolean startsWord = isCamelCase && previous == Character.UPPERCASE_LETTER && type == Character.LOWERCASE_LETTER;
      int end = startsWord ? at - 1 : at;
      if (end > start) runs.add(text.substring(start, end));
      start = end;
    }
    return runs.toArray(new String[0]);
  }
}
