package shufflelab.commons;

import java.util.function.IntPredicate;

/** What commons-lang's and commons-lang3's StringUtils both ask about a string. They inherit it. */
public abstract class StringQueries {
  public static final String EMPTY = "";
  public static final int INDEX_NOT_FOUND = -1;

  public static int length(CharSequence text) { return text == null ? 0 : text.length(); }
  public static boolean isEmpty(CharSequence text) { return text == null || text.length() == 0; }
  public static boolean isNotEmpty(CharSequence text) { return !isEmpty(text); }
  public static boolean isNotBlank(CharSequence text) { return !isBlank(text); }
  public static boolean isBlank(CharSequence text) { return text == null || text.toString().isBlank(); }
  public static boolean isWhitespace(CharSequence text) { return text != null && isBlank(text); }
  public static boolean isAlphaSpace(CharSequence text) { return all(text, c -> c == ' ' || Character.isLetter(c)); }
  public static boolean isNumericSpace(CharSequence text) { return all(text, c -> c == ' ' || Character.isDigit(c)); }
  public static boolean isAsciiPrintable(CharSequence text) { return all(text, c -> c >= ' ' && c <= '~'); }

  public static boolean isAllLowerCase(CharSequence text) {
    return !isEmpty(text) && all(text, Character::isLowerCase);
  }

  public static boolean isAllUpperCase(CharSequence text) {
    return !isEmpty(text) && all(text, Character::isUpperCase);
  }

  public static boolean isAlphanumericSpace(CharSequence text) {
    return all(text, c -> c == ' ' || Character.isLetterOrDigit(c));
  }

  public static boolean equals(CharSequence a, CharSequence b) {
    return a == null || b == null ? a == b : a.toString().equals(b.toString());
  }

  public static boolean equalsIgnoreCase(CharSequence a, CharSequence b) {
    return a == null || b == null ? a == b : a.toString().equalsIgnoreCase(b.toString());
  }

  public static boolean startsWith(CharSequence text, CharSequence prefix) { return hasAt(text, 0, prefix, false); }

  public static boolean startsWithIgnoreCase(CharSequence text, CharSequence prefix) {
    return hasAt(text, 0, prefix, true);
  }

  public static boolean endsWith(CharSequence text, CharSequence suffix) {
    return hasAt(text, length(text) - length(suffix), suffix, false);
  }

  public static boolean endsWithIgnoreCase(CharSequence text, CharSequence suffix) {
    return hasAt(text, length(text) - length(suffix), suffix, true);
  }

  public static boolean startsWithAny(CharSequence text, CharSequence... prefixes) {
    return !isEmpty(text) && firstOf(prefixes, i -> startsWith(text, prefixes[i])) >= 0;
  }

  public static boolean endsWithAny(CharSequence text, CharSequence... suffixes) {
    return !isEmpty(text) && firstOf(suffixes, i -> endsWith(text, suffixes[i])) >= 0;
  }

  public static int indexOf(CharSequence text, int c) { return indexOf(text, c, 0); }

  public static int indexOf(CharSequence text, int c, int from) {
    return text == null ? -1 : text.toString().indexOf(c, from);
  }

  public static int indexOf(CharSequence text, CharSequence part) { return indexOf(text, part, 0); }
  public static int indexOfIgnoreCase(CharSequence text, CharSequence part) { return indexOfIgnoreCase(text, part, 0); }
  public static int lastIndexOf(CharSequence text, int c) { return lastIndexOf(text, c, length(text)); }
  public static int lastIndexOf(CharSequence text, CharSequence part) { return lastIndexOf(text, part, length(text)); }

  public static int indexOf(CharSequence text, CharSequence part, int from) {
    return text == null || part == null ? -1 : text.toString().indexOf(part.toString(), from);
  }

  public static int indexOfIgnoreCase(CharSequence text, CharSequence part, int from) {
    if (text == null || part == null) return -1;
    if (part.length() == 0 && from == text.length() + 1) return from;
    for (int at = Math.max(from, 0); at <= text.length(); at++) {
      if (hasAt(text, at, part, true)) return at;
    }
    return -1;
  }

  public static int lastIndexOf(CharSequence text, int c, int from) {
    return text == null ? -1 : text.toString().lastIndexOf(c, from);
  }

  public static int lastIndexOf(CharSequence text, CharSequence part, int from) {
    return text == null || part == null ? -1 : text.toString().lastIndexOf(part.toString(), from);
  }

  public static int lastIndexOfIgnoreCase(CharSequence text, CharSequence part) {
    return lastIndexOfIgnoreCase(text, part, length(text));
  }

  public static int lastIndexOfIgnoreCase(CharSequence text, CharSequence part, int from) {
    if (text == null) return -1;
    int at = Math.min(from, text.length());
    while (at >= 0 && !hasAt(text, at, part, true)) at--;
    return Math.max(at, -1);
  }

  public static int ordinalIndexOf(CharSequence text, CharSequence part, int ordinal) {
    int at = -1;
    for (int seen = 0; seen < ordinal && (at >= 0 || seen == 0); seen++) {
      at = indexOf(text, part, isEmpty(part) ? 0 : at + 1);
    }
    return at;
  }

  public static int lastOrdinalIndexOf(CharSequence text, CharSequence part, int ordinal) {
    if (ordinal <= 0) return -1;
    if (isEmpty(part)) return lastIndexOf(text, part);
    int at = length(text);
    for (int seen = 0; seen < ordinal && at >= 0; seen++) at = lastIndexOf(text, part, at - 1);
    return at;
  }

  public static boolean contains(CharSequence text, int c) { return indexOf(text, c) >= 0; }
  public static boolean contains(CharSequence text, CharSequence part) { return indexOf(text, part) >= 0; }

  public static boolean containsIgnoreCase(CharSequence text, CharSequence part) {
    return indexOfIgnoreCase(text, part) >= 0;
  }

  // These take a set of characters, as an array or as a string.
  public static int indexOfAny(CharSequence text, char... set) { return indexOfAny(text, stringOf(set)); }
  public static int indexOfAny(CharSequence text, String set) { return indexOfMember(text, 0, set, true); }
  public static int indexOfAnyBut(CharSequence text, char... set) { return indexOfAnyBut(text, stringOf(set)); }
  public static int indexOfAnyBut(CharSequence text, CharSequence set) { return indexOfMember(text, 0, set, false); }
  public static boolean containsAny(CharSequence text, char... set) { return indexOfAny(text, set) >= 0; }

  public static boolean containsAny(CharSequence text, CharSequence set) {
    return indexOfMember(text, 0, set, true) >= 0;
  }

  public static boolean containsNone(CharSequence text, char... set) { return !containsAny(text, set); }
  public static boolean containsNone(CharSequence text, String set) { return !containsAny(text, set); }
  public static boolean containsOnly(CharSequence text, char... set) { return containsOnly(text, stringOf(set)); }

  public static boolean containsOnly(CharSequence text, String set) {
    return text != null && set != null && (isEmpty(text) || !isEmpty(set) && indexOfAnyBut(text, set) < 0);
  }

  public static int indexOfAny(CharSequence text, CharSequence... parts) {
    int first = -1;
    for (int i = 0; parts != null && i < parts.length; i++) {
      int at = indexOf(text, parts[i]);
      if (at >= 0 && (first < 0 || at < first)) first = at;
    }
    return first;
  }

  public static int lastIndexOfAny(CharSequence text, CharSequence... parts) {
    int last = -1;
    for (int i = 0; parts != null && i < parts.length; i++) last = Math.max(last, lastIndexOf(text, parts[i]));
    return last;
  }

  public static int countMatches(CharSequence text, CharSequence part) {
    if (isEmpty(part)) return 0;
    int count = 0;
    for (int at = indexOf(text, part); at >= 0; at = indexOf(text, part, at + part.length())) count++;
    return count;
  }

  public static int indexOfDifference(CharSequence a, CharSequence b) {
    if (equals(a, b)) return -1;
    int at = 0;
    while (at < length(a) && at < length(b) && a.charAt(at) == b.charAt(at)) at++;
    return at;
  }

  public static int indexOfDifference(CharSequence... texts) {
    int first = -1;
    for (int i = 1; texts != null && i < texts.length; i++) {
      int at = indexOfDifference(texts[0], texts[i]);
      if (at >= 0 && (first < 0 || at < first)) first = at;
    }
    return first;
  }

  public static int getLevenshteinDistance(CharSequence a, CharSequence b) {
    if (a == null || b == null) throw new IllegalArgumentException("Strings must not be null");
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) row[j] = j;
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int substituted = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(substituted, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }

  /** False for null, true for "". */
  protected static boolean all(CharSequence text, IntPredicate test) {
    if (text == null) return false;
    for (int i = 0; i < text.length(); i++) {
      if (!test.test(text.charAt(i))) return false;
    }
    return true;
  }

  /** The first index of an array, which may be null, that passes the test; or -1. */
  protected static int firstOf(Object[] array, IntPredicate test) {
    for (int i = 0; array != null && i < array.length; i++) {
      if (test.test(i)) return i;
    }
    return -1;
  }

  protected static String stringOf(char[] chars) { return chars == null ? null : new String(chars); }

  protected static int indexOfMember(CharSequence text, int from, CharSequence set, boolean isMember) {
    if (isEmpty(text) || isEmpty(set)) return -1;
    for (int at = from; at < length(text); ) {
      int codePoint = Character.codePointAt(text, at);
      if (contains(set, codePoint) == isMember) return at;
      at += Character.charCount(codePoint);
    }
    return -1;
  }

  private static boolean hasAt(CharSequence text, int at, CharSequence part, boolean ignoresCase) {
    if (text == null || part == null) return text == part;
    return text.toString().regionMatches(ignoresCase, at, part.toString(), 0, part.length());
  }
}
