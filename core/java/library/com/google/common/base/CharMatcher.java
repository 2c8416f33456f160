package com.google.common.base;

import java.util.function.IntPredicate;

/** A set of characters, and what can be done with them in text. */
public abstract class CharMatcher implements Predicate<Character> {
  private static final CharMatcher WHITESPACE =
      matching(c -> c < 0x80 ? c == ' ' || c >= '\t' && c <= '\r' : isWideSpace(c));

  protected CharMatcher() {}

  public abstract boolean matches(char c);

  public static CharMatcher any() {
    return matching(c -> true);
  }

  public static CharMatcher none() {
    return matching(c -> false);
  }

  public static CharMatcher whitespace() {
    return WHITESPACE;
  }

  public static CharMatcher breakingWhitespace() {
    return WHITESPACE.and(noneOf("\u00A0\u2007\u202F"));
  }

  public static CharMatcher ascii() {
    return matching(c -> c < 0x80);
  }

  @Deprecated
  public static CharMatcher javaDigit() {
    return matching(Character::isDigit);
  }

  @Deprecated
  public static CharMatcher javaLetter() {
    return matching(Character::isLetter);
  }

  @Deprecated
  public static CharMatcher javaLetterOrDigit() {
    return matching(Character::isLetterOrDigit);
  }

  @Deprecated
  public static CharMatcher javaUpperCase() {
    return matching(Character::isUpperCase);
  }

  @Deprecated
  public static CharMatcher javaLowerCase() {
    return matching(Character::isLowerCase);
  }

  @Deprecated
  public static CharMatcher digit() {
    return javaDigit();
  }

  public static CharMatcher javaIsoControl() {
    return matching(Character::isISOControl);
  }

  public static CharMatcher is(char match) {
    return matching(c -> c == match);
  }

  public static CharMatcher isNot(char match) {
    return matching(c -> c != match);
  }

  public static CharMatcher anyOf(CharSequence characters) {
    String listed = characters.toString();
    return matching(c -> listed.indexOf(c) >= 0);
  }

  public static CharMatcher noneOf(CharSequence characters) {
    return anyOf(characters).negate();
  }

  public static CharMatcher inRange(char first, char last) {
    Preconditions.checkArgument(first <= last);
    return matching(c -> c >= first && c <= last);
  }

  public static CharMatcher forPredicate(Predicate<? super Character> predicate) {
    return matching(c -> predicate.apply((char) c));
  }

  public CharMatcher negate() {
    return matching(c -> !matches((char) c));
  }

  public CharMatcher and(CharMatcher other) {
    return matching(c -> matches((char) c) && other.matches((char) c));
  }

  public CharMatcher or(CharMatcher other) {
    return matching(c -> matches((char) c) || other.matches((char) c));
  }

  public CharMatcher precomputed() {
    return this;
  }

  @Deprecated
  public boolean apply(Character c) {
    return matches(c);
  }

  public boolean matchesAnyOf(CharSequence text) {
    return indexIn(text) >= 0;
  }

  public boolean matchesAllOf(CharSequence text) {
    return firstUnmatched(text) == text.length();
  }

  public boolean matchesNoneOf(CharSequence text) {
    return indexIn(text) < 0;
  }

  public int indexIn(CharSequence text) {
    return indexIn(text, 0);
  }

  public int indexIn(CharSequence text, int start) {
    for (int i = Preconditions.checkPositionIndex(start, text.length()); i < text.length(); i++) {
      if (matches(text.charAt(i))) return i;
    }
    return -1;
  }

  public int lastIndexIn(CharSequence text) {
    return negate().trimTrailingFrom(text).length() - 1;
  }

  public int countIn(CharSequence text) {
    return retainFrom(text).length();
  }

  public String removeFrom(CharSequence text) {
    return replaceFrom(text, "");
  }

  public String retainFrom(CharSequence text) {
    return negate().removeFrom(text);
  }

  public String replaceFrom(CharSequence text, char replacement) {
    return replaceFrom(text, String.valueOf(replacement));
  }

  public String replaceFrom(CharSequence text, CharSequence replacement) {
    return replace(text, replacement, false);
  }

  public String collapseFrom(CharSequence text, char replacement) {
    return replace(text, String.valueOf(replacement), true);
  }

  public String trimAndCollapseFrom(CharSequence text, char replacement) {
    return collapseFrom(trimFrom(text), replacement);
  }

  public String trimFrom(CharSequence text) {
    return trimTrailingFrom(trimLeadingFrom(text));
  }

  public String trimLeadingFrom(CharSequence text) {
    return text.toString().substring(firstUnmatched(text));
  }

  public String trimTrailingFrom(CharSequence text) {
    int end = text.length();
    while (end > 0 && matches(text.charAt(end - 1))) end--;
    return text.toString().substring(0, end);
  }

  private int firstUnmatched(CharSequence text) {
    int index = 0;
    while (index < text.length() && matches(text.charAt(index))) index++;
    return index;
  }

  private String replace(CharSequence text, CharSequence replacement, boolean oncePerRun) {
    StringBuilder result = new StringBuilder();
    boolean inRun = false;
    for (int i = 0; i < text.length(); i++) {
      boolean matched = matches(text.charAt(i));
      if (!matched) result.append(text.charAt(i));
      else if (!inRun) result.append(replacement);
      inRun = matched && oncePerRun;
    }
    return result.toString();
  }

  private static boolean isWideSpace(int c) {
    return c == 0x85 || Character.isSpaceChar(c);
  }

  private static CharMatcher matching(IntPredicate members) {
    return new CharMatcher() {
      public boolean matches(char c) {
        return members.test(c);
      }
    };
  }
}
