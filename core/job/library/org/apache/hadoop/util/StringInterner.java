package org.apache.hadoop.util;

import java.util.Arrays;

/** Gives one object for all equal strings, and null for null. */
public class StringInterner {
  public static String strongIntern(String text) {
    return text == null ? null : text.intern();
  }

  public static String weakIntern(String text) {
    return strongIntern(text);
  }

  public static String[] internStringsInArray(String[] texts) {
    Arrays.setAll(texts, i -> weakIntern(texts[i]));
    return texts;
  }
}
