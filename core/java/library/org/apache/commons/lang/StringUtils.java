package org.apache.commons.lang;

import shufflelab.commons.StringEdits;

/** String functions that accept null. Here are those in which commons-lang differs from commons-lang3. */
public class StringUtils extends StringEdits {
  public StringUtils() {}

  public static boolean isAlpha(String text) { return all(text, Character::isLetter); }
  public static boolean isAlphanumeric(String text) { return all(text, Character::isLetterOrDigit); }
  public static boolean isNumeric(String text) { return all(text, Character::isDigit); }

  public static String join(Object[] items) { return join(items, ""); }

  public static String join(Object[] items, char separator, int start, int end) {
    return join(items, "" + separator, start, end);
  }

  public static String concatenate(Object[] items) { return join(items); }
  public static String clean(String text) { return trimToEmpty(text); }
  public static String capitalise(String text) { return capitalize(text); }
  public static String uncapitalise(String text) { return uncapitalize(text); }
  public static String capitaliseAllWords(String text) { return WordUtils.capitalize(text); }
  public static String deleteSpaces(String text) { return replaceChars(text, " \t\r\n\b", ""); }
  public static String escape(String text) { return StringEscapeUtils.escapeJava(text); }
  public static String getNestedString(String text, String tag) { return substringBetween(text, tag); }

  public static String getNestedString(String text, String open, String close) {
    return substringBetween(text, open, close);
  }

  public static String normalizeSpace(String text) {
    return length(strip(text)) <= 2 ? strip(text) : join(split(text), " ");
  }

  public static String reverseDelimitedString(String text, String set) {
    return joinReversed(split(text, set), defaultString(set, " "));
  }

  public static String chompLast(String text) { return chompLast(text, "\n"); }

  public static String chopNewline(String text) {
    return text.length() == 1 ? "" : text.endsWith("\n") ? chomp(text) : text;
  }

  public static String join(Object[] items, String separator, int start, int end) {
    if (items == null) return null;
    Object[] chosen = new Object[Math.max(end - start, 0)];
    for (int i = 0; i < chosen.length; i++) chosen[i] = items[start + i];
    return join(chosen, separator);
  }

  public static String chompLast(String text, String suffix) {
    return text.isEmpty()
        ? text
        : removeEnd(text, text.substring(text.length() - suffix.length()).equals(suffix) ? suffix : "");
  }

  public static String getChomp(String text, String separator) {
    int at = text.lastIndexOf(separator);
    return at == text.length() - separator.length() ? separator : after(text, at, 0);
  }

  public static String prechomp(String text, String separator) {
    return text.contains(separator) ? substringAfter(text, separator) : text;
  }

  public static String getPrechomp(String text, String separator) {
    return text.contains(separator) ? substringBefore(text, separator) + separator : "";
  }

  public static String overlayString(String text, String overlay, int start, int end) {
    return new StringBuilder(overlay).insert(0, text.substring(0, start)) + text.substring(end);
  }

  public static String replaceEachRepeatedly(String text, String[] parts, String[] replacements) {
    return replaceInRounds(
        text, parts, replacements, parts == null ? 0 : parts.length, "TimeToLive of -1 is less than 0: {}");
  }
}
