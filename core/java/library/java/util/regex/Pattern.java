package java.util.regex;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import shufflelab.text.Regex;

/** A compiled regular expression. */
public final class Pattern implements Serializable {
  public static final int UNIX_LINES = 1;
  public static final int CASE_INSENSITIVE = 2;
  public static final int COMMENTS = 4;
  public static final int MULTILINE = 8;
  public static final int LITERAL = 16;
  public static final int DOTALL = 32;
  public static final int UNICODE_CASE = 64;
  public static final int CANON_EQ = 128;
  public static final int UNICODE_CHARACTER_CLASS = 256;
  private static final int ALL_FLAGS = 511;

  final String regex;
  final int flags;
  final String[] groupNames;

  private Pattern(String regex, int flags) {
    if ((flags & ~ALL_FLAGS) != 0) throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
    this.regex = regex;
    this.flags = flags;
    groupNames = Regex.groupNames(regex, flags);
  }

  public static Pattern compile(String regex) { return new Pattern(regex, 0); }
  public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
  public static boolean matches(String regex, CharSequence input) { return Regex.matches(regex, 0, input.toString()); }
  public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

  public Matcher matcher(CharSequence input) { return new Matcher(this, input); }
  public String pattern() { return regex; }
  public String toString() { return regex; }
  public int flags() { return Regex.finalFlags(regex, flags); }
  public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
  public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
  public String[] split(CharSequence input) { return split(input, 0); }

  public String[] split(CharSequence input, int limit) {
    return Regex.split(regex, flags, input.toString(), limit, false);
  }

  public Stream<String> splitAsStream(CharSequence input) { return Arrays.stream(split(input)); }

  public String[] splitWithDelimiters(CharSequence input, int limit) {
    return Regex.split(regex, flags, input.toString(), limit, true);
  }

  public Map<String, Integer> namedGroups() {
    Map<String, Integer> numbers = new HashMap<>();
    for (int group = 1; group < groupNames.length; group++) {
      if (groupNames[group] != null) numbers.put(groupNames[group], group);
    }
    return Collections.unmodifiableMap(numbers);
  }

  /** -1 if no group has this name. */
  int groupNamed(String name) {
    int group = groupNames.length - 1;
    while (group >= 0 && !name.equals(groupNames[group])) group--;
    return group;
  }
}
