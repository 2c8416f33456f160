package java.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import shufflelab.text.Regex;

/** Searches one text for a Pattern. */
public final class Matcher implements MatchResult {
  private Pattern pattern;
  private CharSequence input;
  /** The input as it was at the last reset. */
  private String text;
  private int regionStart;
  private int regionEnd;
  /** Each group's start and end. */
  private int[] groups;
  private boolean hasMatch;
  private int nextSearch;
  private int appended;

  Matcher(Pattern pattern, CharSequence input) {
    usePattern(pattern);
    reset(input);
  }

  public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

  public Pattern pattern() { return pattern; }

  public Matcher usePattern(Pattern newPattern) {
    if (newPattern == null) throw new IllegalArgumentException("Pattern cannot be null");
    pattern = newPattern;
    groups = new int[2 * newPattern.groupNames.length];
    hasMatch = false;
    return this;
  }

  public Matcher reset() { return reset(input); }

  public Matcher reset(CharSequence input) {
    if (input == null) {
      throw new NullPointerException("Cannot invoke \"java.lang.CharSequence.length()\" because \"this.text\" is null");
    }
    this.input = input;
    text = input.toString();
    regionStart = nextSearch = appended = 0;
    regionEnd = text.length();
    hasMatch = false;
    return this;
  }

  public Matcher region(int start, int end) {
    if (start < 0 || start > input.length()) throw new IndexOutOfBoundsException("start");
    if (end < 0 || end > input.length()) throw new IndexOutOfBoundsException("end");
    if (start > end) throw new IndexOutOfBoundsException("start > end");
    reset();
    regionStart = nextSearch = start;
    regionEnd = end;
    return this;
  }

  public int regionStart() { return regionStart; }
  public int regionEnd() { return regionEnd; }
  public boolean hasAnchoringBounds() { return true; }
  public boolean hasTransparentBounds() { return false; }

  public boolean matches() { return search(regionStart, Regex.WHOLE); }
  public boolean lookingAt() { return search(regionStart, Regex.PREFIX); }
  public boolean find() { return search(nextSearch, Regex.FIND); }

  public boolean find(int start) {
    if (start < 0 || start > input.length()) throw new IndexOutOfBoundsException("Illegal start index");
    return reset().search(start, Regex.FIND);
  }

  public Stream<MatchResult> results() {
    List<MatchResult> results = new ArrayList<>();
    while (find()) results.add(toMatchResult());
    return results.stream();
  }

  public MatchResult toMatchResult() {
    Matcher copy = new Matcher(pattern, text);
    copy.groups = groups.clone();
    copy.hasMatch = hasMatch;
    return copy;
  }

  public boolean hasMatch() { return hasMatch; }
  public int groupCount() { return groups.length / 2 - 1; }
  public Map<String, Integer> namedGroups() { return pattern.namedGroups(); }
  public int start() { return start(0); }
  public int start(int group) { return groups[slotOf(group)]; }
  public int start(String name) { return start(numberOf(name)); }
  public int end() { return end(0); }
  public int end(int group) { return groups[slotOf(group) + 1]; }
  public int end(String name) { return end(numberOf(name)); }
  public String group() { return group(0); }
  public String group(String name) { return group(numberOf(name)); }

  public String group(int group) {
    int slot = slotOf(group);
    return groups[slot] < 0 ? null : text.substring(groups[slot], groups[slot + 1]);
  }

  public Matcher appendReplacement(StringBuilder out, String replacement) {
    out.append(takeReplaced(replacement));
    return this;
  }

  public Matcher appendReplacement(StringBuffer out, String replacement) {
    out.append(takeReplaced(replacement));
    return this;
  }

  public StringBuilder appendTail(StringBuilder out) { return out.append(text.substring(appended)); }
  public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }

  public String replaceAll(String replacement) {
    reset();
    String replaced = Regex.replaceAllIfPlain(pattern.regex, pattern.flags, text, replacement);
    if (replaced == null) return replace(match -> replacement, true);
    nextSearch = regionEnd + 1;
    return replaced;
  }

  public String replaceAll(Function<MatchResult, String> replacer) { return replace(replacer, true); }
  public String replaceFirst(Function<MatchResult, String> replacer) { return replace(replacer, false); }

  public String replaceFirst(String replacement) {
    Objects.requireNonNull(replacement, "replacement");
    return replace(match -> replacement, false);
  }

  public String toString() {
    return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart + "," + regionEnd + " lastmatch="
        + (hasMatch ? group() : "") + "]";
  }

  private boolean search(int from, int mode) {
    hasMatch = from <= regionEnd
        && Regex.search(pattern.regex, pattern.flags, text, regionStart, regionEnd, from, mode, groups);
    if (hasMatch) nextSearch = groups[0] == groups[1] ? groups[1] + 1 : groups[1];
    return hasMatch;
  }

  private int slotOf(int group) {
    if (!hasMatch) throw new IllegalStateException("No match found");
    if (group < 0 || group >= groups.length / 2) throw new IndexOutOfBoundsException("No group " + group);
    return 2 * group;
  }

  private int numberOf(String name) {
    int group = pattern.groupNamed(Objects.requireNonNull(name, "Group name"));
    if (hasMatch && group < 0) throw new IllegalArgumentException("No group with name <" + name + ">");
    return group;
  }

  private String replace(Function<MatchResult, String> replacer, boolean all) {
    if (!reset().find()) return text;
    StringBuilder out = new StringBuilder();
    do {
      out.append(takeReplaced(replacer.apply(this)));
    } while (all && find());
    return appendTail(out).toString();
  }

  /** The text since the last replacement, with the match replaced. */
  private String takeReplaced(String replacement) {
    StringBuilder out = new StringBuilder(text.substring(appended, start()));
    for (int i = 0; i < replacement.length(); ) {
      char c = replacement.charAt(i++);
      if (c == '$') {
        i = appendGroup(out, replacement, i);
      } else if (c != '\\') {
        out.append(c);
      } else if (i < replacement.length()) {
        out.append(replacement.charAt(i++));
      } else {
        throw new IllegalArgumentException("character to be escaped is missing");
      }
    }
    appended = end();
    return out.toString();
  }

  /** Appends the group that the replacement names at `index`, and returns the index after that name or number. */
  private int appendGroup(StringBuilder out, String replacement, int index) {
    if (index == replacement.length()) {
      throw new IllegalArgumentException("Illegal group reference: group index is missing");
    }
    int group = digitAt(replacement, index++);
    if (replacement.charAt(index - 1) == '{') {
      String name = groupNameAt(replacement, index);
      group = pattern.groupNamed(name);
      if (group < 0) throw new IllegalArgumentException("No group with name {" + name + "}");
      index += name.length() + 1;
    } else {
      if (group < 0) throw new IllegalArgumentException("Illegal group reference");
      while (digitAt(replacement, index) >= 0 && group * 10 + digitAt(replacement, index) <= groupCount()) {
        group = group * 10 + digitAt(replacement, index++);
      }
    }
    out.append(Objects.toString(group(group), ""));
    return index;
  }

  private static String groupNameAt(String replacement, int index) {
    String name = replacement.substring(index).split("[^a-zA-Z0-9]", 2)[0];
    if (name.isEmpty()) throw new IllegalArgumentException("named capturing group has 0 length name");
    if (!replacement.startsWith("}", index + name.length())) {
      throw new IllegalArgumentException("named capturing group is missing trailing '}'");
    }
    if (digitAt(name, 0) >= 0) {
      throw new IllegalArgumentException("capturing group name {" + name + "} starts with digit character");
    }
    return name;
  }

  private static int digitAt(String text, int index) {
    return index < text.length() ? "0123456789".indexOf(text.charAt(index)) : -1;
  }
}
