package shufflelab.text;

import java.util.regex.PatternSyntaxException;

/** The regular expression engine. A pattern is named by its text and flags, and compiled when first seen. */
public final class Regex {
  // In the order of the C++ enum regex::Mode.
  public static final int FIND = 0;
  public static final int PREFIX = 1;
  public static final int WHOLE = 2;

  private Regex() {}

  /** One entry per group, from group 0; null for a group without a name. */
  public static native String[] groupNames(String regex, int flags);

  /** The flags in force at the end of the pattern. */
  public static native int finalFlags(String regex, int flags);

  /** On a match, puts each group's start and end in `groups`. */
  public static native boolean search(
      String regex, int flags, String text, int regionStart, int regionEnd, int from, int mode, int[] groups);

  public static native boolean matches(String regex, int flags, String text);
  public static native String[] split(String regex, int flags, String text, int limit, boolean keepDelimiters);

  /** Null unless the replacement is plain text, without group references and escapes. */
  public static native String replaceAllIfPlain(String regex, int flags, String text, String replacement);

  /** Called by the natives. */
  static Throwable syntaxError(String description, String regex, int index) {
    return new PatternSyntaxException(description, regex, index);
  }
}
