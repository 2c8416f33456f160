package shufflelab.time;

/**
 * The quick way through patterns like "yyyy-MM-dd HH:mm:ss", in which each digit has a fixed place. A layout is such a
 * text with each digit replaced by its field's index. Whatever is unusual is left to the general formatters.
 */
public final class DateLayout {
  public static final long NO_TIME = Long.MIN_VALUE;

  private static final String[] FIELDS = {"yyyy", "MM", "dd", "HH", "mm", "ss", "SSS"};
  private static final char DAY = 2;

  private DateLayout() {}

  /** Null if the pattern has anything else, or repeats a field. */
  public static String of(String pattern) {
    for (int i = 0; i < pattern.length(); i++) {
      if (pattern.charAt(i) < ' ') return null;
    }
    for (char field = 0; field < FIELDS.length; field++) {
      int at = pattern.indexOf(FIELDS[field]);
      int count = FIELDS[field].length();
      if (at < 0) continue;
      pattern = pattern.substring(0, at) + String.valueOf(field).repeat(count) + pattern.substring(at + count);
    }
    String rest = pattern.replace("'T'", "");
    for (int i = 0; i < rest.length(); i++) {
      char c = rest.charAt(i);
      if (c >= ' ' && "-/:.,_ 年月日时分秒".indexOf(c) < 0) return null;
    }
    return pattern.contains("''") ? null : pattern.replace("'T'", "T");
  }

  /** Whether a layout has a whole date, and no gap among the fields of its time. */
  public static boolean isComplete(String layout) {
    int fields = 0;
    for (char field = 0; field < FIELDS.length; field++) {
      if (layout.indexOf(field) >= 0) fields |= 1 << field;
    }
    return fields >> DAY != 0 && (fields & fields + 1) == 0;
  }

  public static boolean hasTime(String layout) { return layout.indexOf(DAY + 1) >= 0; }

  /** The milliseconds since 1970 on the same clock, or NO_TIME. */
  public static native long read(String layout, String text);

  /** Null for a time too far away. */
  public static native String write(String layout, long localMillis);
}
