package com.google.common.base;

import java.util.StringJoiner;

/** Helpers for strings. */
public final class Strings {
  private Strings() {}

  public static boolean isNullOrEmpty(String text) {
    return text == null || text.isEmpty();
  }

  public static String nullToEmpty(String text) {
    return text == null ? "" : text;
  }

  public static String emptyToNull(String text) {
    return isNullOrEmpty(text) ? null : text;
  }

  public static String padStart(String text, int minLength, char padding) {
    return paddingFor(text, minLength, padding) + text;
  }

  public static String padEnd(String text, int minLength, char padding) {
    return text + paddingFor(text, minLength, padding);
  }

  public static String repeat(String text, int count) {
    Preconditions.checkArgument(count >= 0, "invalid count: %s", count);
    return text.repeat(count);
  }

  public static String commonPrefix(CharSequence a, CharSequence b) {
    int end = 0;
    while (end < a.length() && end < b.length() && a.charAt(end) == b.charAt(end)) end++;
    if (splitsPair(a, end) || splitsPair(b, end)) end--;
    return a.subSequence(0, end).toString();
  }

  public static String commonSuffix(CharSequence a, CharSequence b) {
    int inA = a.length();
    int inB = b.length();
    for (; inA > 0 && inB > 0 && a.charAt(inA - 1) == b.charAt(inB - 1); inB--) inA--;
    if (splitsPair(a, inA) || splitsPair(b, inB)) inA++;
    return a.subSequence(inA, a.length()).toString();
  }

  /** Each %s takes an argument; those left over follow in brackets. */
  public static String lenientFormat(String template, Object... arguments) {
    if (arguments == null) arguments = new Object[] {"(Object[])null"};
    String[] pieces = String.valueOf(template).split("%s", arguments.length + 1);
    StringBuilder text = new StringBuilder(pieces[0]);
    StringJoiner leftOver = new StringJoiner(", ", " [", "]").setEmptyValue("");
    for (int i = 0; i < arguments.length; i++) {
      if (i + 1 < pieces.length) text.append(arguments[i]).append(pieces[i + 1]);
      else leftOver.add(String.valueOf(arguments[i]));
    }
    return text.append(leftOver).toString();
  }

  private static String paddingFor(String text, int minLength, char padding) {
    return text.length() >= minLength ? "" : String.valueOf(padding).repeat(minLength - text.length());
  }

  private static boolean splitsPair(CharSequence text, int index) {
    return index > 0 && index < text.length() && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index));
  }
}
