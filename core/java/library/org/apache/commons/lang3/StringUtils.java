package org.apache.commons.lang3;

import java.io.UnsupportedEncodingException;
import java.lang.reflect.Array;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import shufflelab.commons.StringEdits;

/** String functions that accept null. Here are those that commons-lang lacks or does otherwise. */
public class StringUtils extends StringEdits {
  public static final String SPACE = " ";
  public static final String LF = "\n";
  public static final String CR = "\r";
  private static final String STROKED = "\u0110\u0111\u0141\u0142\u0166\u0167\u0197\u0244\u0268\u0289\u1d7b\u1d7e";
  private static final String UNSTROKED = "DdLlTtIUiuIU";

  public StringUtils() {}

  public static boolean isAlpha(CharSequence text) { return !isEmpty(text) && all(text, Character::isLetter); }

  public static boolean isAlphanumeric(CharSequence text) {
    return !isEmpty(text) && all(text, Character::isLetterOrDigit);
  }

  public static boolean isNumeric(CharSequence text) { return !isEmpty(text) && all(text, Character::isDigit); }

  public static boolean containsWhitespace(CharSequence text) {
    return text != null && !all(text, c -> !Character.isWhitespace(c));
  }

  public static boolean isAnyBlank(CharSequence... texts) { return firstOf(texts, i -> isBlank(texts[i])) >= 0; }
  public static boolean isAnyEmpty(CharSequence... texts) { return firstOf(texts, i -> isEmpty(texts[i])) >= 0; }
  public static boolean isNoneBlank(CharSequence... texts) { return !isAnyBlank(texts); }
  public static boolean isNoneEmpty(CharSequence... texts) { return !isAnyEmpty(texts); }
  public static boolean isAllBlank(CharSequence... texts) { return firstNonBlank(texts) == null; }
  public static boolean isAllEmpty(CharSequence... texts) { return firstNonEmpty(texts) == null; }

  public static boolean isMixedCase(CharSequence text) {
    return text != null && !all(text, c -> !Character.isUpperCase(c)) && !all(text, c -> !Character.isLowerCase(c));
  }

  public static <T extends CharSequence> T firstNonBlank(T... texts) {
    int index = firstOf(texts, i -> !isBlank(texts[i]));
    return index < 0 ? null : texts[index];
  }

  public static <T extends CharSequence> T firstNonEmpty(T... texts) {
    int index = firstOf(texts, i -> !isEmpty(texts[i]));
    return index < 0 ? null : texts[index];
  }

  public static <T extends CharSequence> T getIfBlank(T text, Supplier<T> fallback) {
    return !isBlank(text) ? text : fallback == null ? null : fallback.get();
  }

  public static <T extends CharSequence> T getIfEmpty(T text, Supplier<T> fallback) {
    return !isEmpty(text) ? text : fallback == null ? null : fallback.get();
  }

  public static int compare(String a, String b) { return compare(a, b, true); }
  public static int compareIgnoreCase(String a, String b) { return compareIgnoreCase(a, b, true); }

  public static int compare(String a, String b, boolean nullIsLess) {
    return a == null || b == null ? compareNulls(a, b, nullIsLess) : a.compareTo(b);
  }

  public static int compareIgnoreCase(String a, String b, boolean nullIsLess) {
    return a == null || b == null ? compareNulls(a, b, nullIsLess) : a.compareToIgnoreCase(b);
  }

  public static boolean equalsAny(CharSequence text, CharSequence... others) {
    return firstOf(others, i -> equals(text, others[i])) >= 0;
  }

  public static boolean equalsAnyIgnoreCase(CharSequence text, CharSequence... others) {
    return firstOf(others, i -> equalsIgnoreCase(text, others[i])) >= 0;
  }

  public static boolean containsAny(CharSequence text, CharSequence... parts) {
    return !isEmpty(text) && indexOfAny(text, parts) >= 0;
  }

  public static boolean containsAnyIgnoreCase(CharSequence text, CharSequence... parts) {
    return !isEmpty(text) && firstOf(parts, i -> containsIgnoreCase(text, parts[i])) >= 0;
  }

  public static int indexOfAny(CharSequence text, int from, char... set) {
    return indexOfMember(text, from, stringOf(set), true);
  }

  public static int countMatches(CharSequence text, char c) { return countMatches(text, String.valueOf(c)); }

  public static int getLevenshteinDistance(CharSequence a, CharSequence b, int threshold) {
    int distance = getLevenshteinDistance(a, b);
    if (threshold < 0) throw new IllegalArgumentException("Threshold must not be negative");
    return distance <= threshold ? distance : -1;
  }

  public static String substringBefore(String text, int separator) { return before(text, indexOf(text, separator)); }
  public static String substringAfter(String text, int separator) { return after(text, indexOf(text, separator), 1); }

  public static String substringAfterLast(String text, int separator) {
    return after(text, lastIndexOf(text, separator), 1);
  }

  public static String truncate(String text, int width) { return truncate(text, 0, width); }
  public static String abbreviate(String text, String mark, int width) { return abbreviate(text, mark, 0, width); }
  public static String abbreviate(String text, int width) { return abbreviate(text, 0, width); }
  public static String abbreviate(String text, int offset, int width) { return abbreviate(text, "...", offset, width); }

  public static String abbreviate(String text, String mark, int offset, int width) {
    if ("".equals(mark) && width > 0) return left(text, width);
    return isEmpty(text) || isEmpty(mark) ? text : shorten(text, mark, offset, width);
  }

  public static String truncate(String text, int offset, int width) {
    if (offset < 0) throw new IllegalArgumentException("offset cannot be negative");
    if (width < 0) throw new IllegalArgumentException("maxWith cannot be negative");
    return mid(text, offset, width);
  }

  public static String rotate(String text, int shift) {
    if (isEmpty(text)) return text;
    int cut = Math.floorMod(-shift, text.length());
    return text.substring(cut) + text.substring(0, cut);
  }

  public static String normalizeSpace(String text) { return trim(replaceChars(join(split(text), " "), '\u00a0', ' ')); }

  /** Drops accents, and the strokes of the letters that have no decomposition. */
  public static String stripAccents(String text) {
    if (text == null) return null;
    String plain = replaceChars(Normalizer.normalize(text, Normalizer.Form.NFKD), STROKED, UNSTROKED);
    return removeAll(plain, "\\p{InCombiningDiacriticalMarks}+");
  }

  public static String getDigits(String text) { return removeAll(text, "\\P{javaDigit}"); }
  public static String toRootLowerCase(String text) { return lowerCase(text, Locale.ROOT); }
  public static String toRootUpperCase(String text) { return upperCase(text, Locale.ROOT); }
  public static String repeat(char c, int times) { return repeat(String.valueOf(c), times); }
  public static String valueOf(char[] chars) { return stringOf(chars); }
  public static int[] toCodePoints(CharSequence text) { return text == null ? null : text.codePoints().toArray(); }

  public static String removeStart(String text, char prefix) { return removeStart(text, String.valueOf(prefix)); }
  public static String removeIgnoreCase(String text, String part) { return replaceIgnoreCase(text, part, ""); }
  public static String removeAll(String text, String regex) { return replaceAll(text, regex, ""); }
  public static String removeFirst(String text, String regex) { return replaceFirst(text, regex, ""); }
  public static String removePattern(String text, String regex) { return replacePattern(text, regex, ""); }

  public static String replaceAll(String text, String regex, String replacement) {
    return text == null || regex == null || replacement == null ? text : text.replaceAll(regex, replacement);
  }

  public static String replaceFirst(String text, String regex, String replacement) {
    return text == null || regex == null || replacement == null ? text : text.replaceFirst(regex, replacement);
  }

  public static String replacePattern(String text, String regex, String replacement) {
    return regex == null ? text : replaceAll(text, "(?s)" + regex, replacement);
  }

  public static String replaceIgnoreCase(String text, String part, String replacement) {
    return replaceIgnoreCase(text, part, replacement, -1);
  }

  public static String replaceOnceIgnoreCase(String text, String part, String replacement) {
    return replaceIgnoreCase(text, part, replacement, 1);
  }

  public static String replaceIgnoreCase(String text, String part, String replacement, int max) {
    return replaceUpTo(text, part, replacement, max, true);
  }

  public static String replaceEachRepeatedly(String text, String[] parts, String[] replacements) {
    return replaceInRounds(text, parts, replacements, parts == null ? 0 : parts.length,
        "Aborting to protect against StackOverflowError - output of one loop is the input of another");
  }

  public static String appendIfMissing(String text, CharSequence suffix, CharSequence... others) {
    boolean isThere = endsWith(text, suffix) || firstOf(others, i -> endsWith(text, others[i])) >= 0;
    return text == null || suffix == null || isThere ? text : text + suffix;
  }

  public static String appendIfMissingIgnoreCase(String text, CharSequence suffix, CharSequence... others) {
    boolean isThere =
        endsWithIgnoreCase(text, suffix) || firstOf(others, i -> endsWithIgnoreCase(text, others[i])) >= 0;
    return text == null || suffix == null || isThere ? text : text + suffix;
  }

  public static String prependIfMissing(String text, CharSequence prefix, CharSequence... others) {
    boolean isThere = startsWith(text, prefix) || firstOf(others, i -> startsWith(text, others[i])) >= 0;
    return text == null || prefix == null || isThere ? text : prefix + text;
  }

  public static String prependIfMissingIgnoreCase(String text, CharSequence prefix, CharSequence... others) {
    boolean isThere =
        startsWithIgnoreCase(text, prefix) || firstOf(others, i -> startsWithIgnoreCase(text, others[i])) >= 0;
    return text == null || prefix == null || isThere ? text : prefix + text;
  }

  public static String wrap(String text, char quote) { return wrap(text, quoteOf(quote)); }

  public static String wrap(String text, String quote) {
    return isEmpty(text) || quote == null ? text : quote + text + quote;
  }

  public static String wrapIfMissing(String text, char quote) { return wrapIfMissing(text, quoteOf(quote)); }
  public static String unwrap(String text, char quote) { return unwrap(text, quoteOf(quote)); }

  public static String wrapIfMissing(String text, String quote) {
    if (isEmpty(text) || quote == null) return text;
    return (text.startsWith(quote) ? "" : quote) + text + (text.endsWith(quote) ? "" : quote);
  }

  public static String unwrap(String text, String quote) {
    boolean isWrapped = length(text) >= 2 * length(quote) && startsWith(text, quote) && endsWith(text, quote);
    return isWrapped ? removeEnd(removeStart(text, quote), quote) : text;
  }

  public static <T> String join(T... items) { return join(items, ""); }

  public static String join(List<?> items, char separator, int start, int end) {
    return join(items, "" + separator, start, end);
  }

  public static String join(List<?> items, String separator, int start, int end) {
    return items == null ? null : end <= start ? "" : join(items.subList(start, end), separator);
  }

  public static String join(Object[] items, char separator, int start, int end) {
    return join(items, "" + separator, start, end);
  }

  public static String join(Object[] items, String separator, int start, int end) {
    if (items != null && start < 0) throw new IllegalArgumentException(String.valueOf(start));
    return items == null ? null : join(ArrayUtils.subarray(items, start, end), Objects.requireNonNull(separator));
  }

  public static String joinWith(String separator, Object... items) {
    if (items == null) throw new IllegalArgumentException("Object varargs must not be null");
    return join(items, separator);
  }

  public static String join(boolean[] items, char separator) { return joinArray(items, separator); }
  public static String join(byte[] items, char separator) { return joinArray(items, separator); }
  public static String join(char[] items, char separator) { return joinArray(items, separator); }
  public static String join(short[] items, char separator) { return joinArray(items, separator); }
  public static String join(int[] items, char separator) { return joinArray(items, separator); }
  public static String join(long[] items, char separator) { return joinArray(items, separator); }
  public static String join(float[] items, char separator) { return joinArray(items, separator); }
  public static String join(double[] items, char separator) { return joinArray(items, separator); }
  public static String join(boolean[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(byte[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(char[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(short[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(int[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(long[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(float[] items, char c, int start, int end) { return joinArray(items, c, start, end); }
  public static String join(double[] items, char c, int start, int end) { return joinArray(items, c, start, end); }

  public static byte[] getBytes(String text, Charset charset) {
    return text == null ? new byte[0] : charset == null ? text.getBytes() : text.getBytes(charset);
  }

  public static byte[] getBytes(String text, String charset) throws UnsupportedEncodingException {
    return text == null ? new byte[0] : text.getBytes(defaultString(charset, "UTF-8"));
  }

  public static String toEncodedString(byte[] bytes, Charset charset) {
    return charset == null ? new String(bytes) : new String(bytes, charset);
  }

  public static String toString(byte[] bytes, String charset) {
    return toEncodedString(bytes, charset == null ? null : Charset.forName(charset));
  }

  private static String quoteOf(char quote) { return quote == 0 ? "" : String.valueOf(quote); }

  private static int compareNulls(String a, String b, boolean nullIsLess) {
    return a == b ? 0 : a == null == nullIsLess ? -1 : 1;
  }

  private static String joinArray(Object array, char separator) {
    return joinArray(array, separator, 0, ArrayUtils.getLength(array));
  }

  private static String joinArray(Object array, char separator, int start, int end) {
    if (array == null) return null;
    StringJoiner text = new StringJoiner(String.valueOf(separator));
    for (int i = start; i < end; i++) text.add(Array.get(array, i).toString());
    return text.toString();
  }
}
