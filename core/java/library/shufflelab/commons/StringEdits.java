package shufflelab.commons;

import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** How both StringUtils change strings. */
public abstract class StringEdits extends StringParts {
  public static String defaultString(String text) { return defaultString(text, ""); }
  public static String defaultString(String text, String fallback) { return text == null ? fallback : text; }

  public static <T extends CharSequence> T defaultIfBlank(T text, T fallback) {
    return isBlank(text) ? fallback : text;
  }

  public static <T extends CharSequence> T defaultIfEmpty(T text, T fallback) {
    return isEmpty(text) ? fallback : text;
  }

  public static String upperCase(String text) { return upperCase(text, Locale.getDefault()); }
  public static String upperCase(String text, Locale locale) { return text == null ? null : text.toUpperCase(locale); }
  public static String lowerCase(String text) { return lowerCase(text, Locale.getDefault()); }
  public static String lowerCase(String text, Locale locale) { return text == null ? null : text.toLowerCase(locale); }
  public static String capitalize(String text) { return changeFirst(text, Character::toTitleCase); }
  public static String uncapitalize(String text) { return changeFirst(text, Character::toLowerCase); }

  public static String reverse(String text) {
    return text == null ? null : new StringBuilder(text).reverse().toString();
  }

  public static String deleteWhitespace(String text) { return join(split(text), ""); }

  public static String swapCase(String text) {
    if (text == null) return null;
    StringBuilder swapped = new StringBuilder();
    text.codePoints().forEach(c -> swapped.appendCodePoint(
        Character.isUpperCase(c) || Character.isTitleCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c)));
    return swapped.toString();
  }

  public static String remove(String text, char c) { return remove(text, String.valueOf(c)); }
  public static String remove(String text, String part) { return replace(text, part, ""); }

  public static String removeStart(String text, String prefix) {
    return startsWith(text, prefix) ? dropFirst(text, prefix) : text;
  }

  public static String removeEnd(String text, String suffix) {
    return endsWith(text, suffix) ? dropLast(text, suffix) : text;
  }

  public static String removeStartIgnoreCase(String text, String prefix) {
    return startsWithIgnoreCase(text, prefix) ? dropFirst(text, prefix) : text;
  }

  public static String removeEndIgnoreCase(String text, String suffix) {
    return endsWithIgnoreCase(text, suffix) ? dropLast(text, suffix) : text;
  }

  public static String chomp(String text) { return removeEnd(removeEnd(text, "\n"), "\r"); }
  public static String chomp(String text, String suffix) { return removeEnd(text, suffix); }
  public static String chop(String text) { return substring(text, 0, endsWith(text, "\r\n") ? -2 : -1); }

  public static String replace(String text, String part, String replacement) {
    return replace(text, part, replacement, -1);
  }

  public static String replaceOnce(String text, String part, String replacement) {
    return replace(text, part, replacement, 1);
  }

  public static String replaceChars(String text, char from, char to) {
    return text == null ? null : text.replace(from, to);
  }

  public static String replace(String text, String part, String replacement, int max) {
    return replaceUpTo(text, part, replacement, max, false);
  }

  public static String replaceChars(String text, String from, String to) {
    if (text == null || from == null) return text;
    StringBuilder replaced = new StringBuilder();
    for (char c : text.toCharArray()) {
      int index = from.indexOf(c);
      if (index < length(to)) replaced.append(index < 0 ? c : to.charAt(index));
    }
    return replaced.toString();
  }

  public static String replaceEach(String text, String[] parts, String[] replacements) {
    if (isEmpty(text) || parts == null || parts.length == 0 || replacements == null || replacements.length == 0) {
      return text;
    }
    if (parts.length != replacements.length) {
      throw new IllegalArgumentException(
          "Search and Replace array lengths don't match: " + parts.length + " vs " + replacements.length);
    }
    StringBuilder replaced = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int index = replaceableAt(text, at, parts, replacements);
      replaced.append(index < 0 ? text.substring(at, at + 1) : replacements[index]);
      at += index < 0 ? 1 : parts[index].length();
    }
    return replaced.toString();
  }

  public static String overlay(String text, String overlay, int start, int end) {
    if (text == null) return null;
    return left(text, Math.min(start, end)) + defaultString(overlay) + mid(text, Math.max(start, end), text.length());
  }

  public static String repeat(String text, int times) { return text == null ? null : text.repeat(Math.max(times, 0)); }

  public static String repeat(String text, String separator, int times) {
    return text == null ? null : removeEnd(repeat(text + defaultString(separator), times), separator);
  }

  public static String leftPad(String text, int size) { return leftPad(text, size, " "); }
  public static String leftPad(String text, int size, char pad) { return leftPad(text, size, String.valueOf(pad)); }

  public static String leftPad(String text, int size, String pad) {
    return text == null ? null : padding(text, size, pad) + text;
  }

  public static String rightPad(String text, int size) { return rightPad(text, size, " "); }
  public static String rightPad(String text, int size, char pad) { return rightPad(text, size, String.valueOf(pad)); }

  public static String rightPad(String text, int size, String pad) {
    return text == null ? null : text + padding(text, size, pad);
  }

  public static String center(String text, int size) { return center(text, size, " "); }
  public static String center(String text, int size, char pad) { return center(text, size, String.valueOf(pad)); }

  public static String center(String text, int size, String pad) {
    return rightPad(leftPad(text, (length(text) + size) / 2, pad), size, pad);
  }

  public static String abbreviate(String text, int width) { return abbreviate(text, 0, width); }
  public static String abbreviate(String text, int offset, int width) { return shorten(text, "...", offset, width); }

  public static String abbreviateMiddle(String text, String middle, int width) {
    int kept = width - length(middle);
    if (isEmpty(middle) || width >= length(text) || kept < 2) return text;
    return left(text, kept - kept / 2) + middle + right(text, kept / 2);
  }

  /** Keeps the character at `offset` in view, and marks each end that is cut off. */
  protected static String shorten(String text, String mark, int offset, int width) {
    if (text == null) return null;
    int room = width - mark.length();
    if (room < 1) throw new IllegalArgumentException("Minimum abbreviation width is " + (mark.length() + 1));
    if (text.length() <= width) return text;
    int start = Math.min(offset, text.length() - room);
    if (start <= mark.length() + 1) return left(text, room) + mark;
    if (room <= mark.length()) {
      throw new IllegalArgumentException("Minimum abbreviation width with offset is " + (2 * mark.length() + 1));
    }
    return mark + shorten(text.substring(start), mark, 0, room);
  }

  /** A negative `max` means all. */
  protected static String replaceUpTo(String text, String part, String replacement, int max, boolean ignoresCase) {
    if (text == null || isEmpty(part) || replacement == null) return text;
    if (max < 0 && !ignoresCase) return text.replace(part, replacement);
    StringBuilder replaced = new StringBuilder();
    int copied = 0;
    for (; max != 0; max--) {
      int at = ignoresCase ? indexOfIgnoreCase(text, part, copied) : text.indexOf(part, copied);
      if (at < 0) break;
      replaced.append(text, copied, at).append(replacement);
      copied = at + part.length();
    }
    return replaced.append(text.substring(copied)).toString();
  }

  /** Replaces until nothing is left to replace, and throws if that takes more than so many further rounds. */
  protected static String replaceInRounds(
      String text, String[] parts, String[] replacements, int rounds, String failure) {
    for (; ; rounds--) {
      if (rounds < 0 && !isEmpty(text)) throw new IllegalStateException(failure.replace("{}", text));
      String replaced = replaceEach(text, parts, replacements);
      if (replaced == text) return text;
      int at = 0;
      while (at < text.length() && replaceableAt(text, at, parts, replacements) < 0) at++;
      if (at == text.length()) return text;
      text = replaced;
    }
  }

  private static int replaceableAt(String text, int at, String[] parts, String[] replacements) {
    return firstOf(parts, i -> !isEmpty(parts[i]) && replacements[i] != null && text.startsWith(parts[i], at));
  }

  private static String dropFirst(String text, String prefix) { return substring(text, length(prefix)); }
  private static String dropLast(String text, String suffix) { return left(text, length(text) - length(suffix)); }

  private static String padding(String text, int size, String pad) {
    int missing = size - text.length();
    String unit = defaultIfEmpty(pad, " ");
    return left(repeat(unit, missing / unit.length() + 1), missing);
  }

  private static String changeFirst(String text, IntUnaryOperator change) {
    if (isEmpty(text)) return text;
    int first = text.codePointAt(0);
    return Character.toString(change.applyAsInt(first)) + text.substring(Character.charCount(first));
  }
}
