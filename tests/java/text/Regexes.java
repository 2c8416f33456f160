import static support.Draws.*;

import java.util.*;
import java.util.regex.*;

/** Generated regular expressions, well formed or not. */
public class Regexes {
  /** Java also tests assertions between the halves of a surrogate pair, so the two are not generated together. */
  static String last = "z";

  static String text() {
    return pick(9, "a", "b", "c", "A", "ab", " ", "1", "23", ",", "\n", "\r\n", "_", "é", "中", last);
  }

  static String atom(int depth) {
    if (depth > 0 && random.nextInt(4) == 0) {
      return one("(", "(", "(?:", "(?>", "(?i:") + one("a", "b", "\\w") + sequence(depth - 1) + ")";
    }
    if (depth > 0 && random.nextInt(6) == 0) return "(" + atom(depth - 1) + "|" + atom(depth - 1) + ")";
    return one("a", "b", "c", "A", " ", ",", ".", "\\d", "\\w", "\\W", "\\s", "\\S", "[ab]", "[^a]", "[a-c&&[^b]]",
        "\\p{L}", "\\p{Punct}", "[\\u4e00-\\u9fa5]", "é", "😀", "\\Q,\\E", "\\R", "\\p{IsHan}", "\\x41");
  }

  static String sequence(int depth) {
    String sequence = "";
    for (int count = random.nextInt(3); count >= 0; count--) {
      if (random.nextInt(6) == 0 && last.length() == 1) {
        sequence += one("^", "$", "\\b", "\\B", "\\z", "\\Z", "(?=a)", "(?!\\d)", "(?<=a|bc)", "(?<!\\w{1,2})");
      } else {
        sequence += atom(depth) + one("", "", "", "", "*", "+", "?", "*?", "+?", "++", "{2}", "{1,2}");
      }
    }
    return sequence;
  }

  static String regex() { return noted(one("", "", "", "", "(?i)", "(?m)", "(?s)", "(?iu)", "(?U)") + sequence(2)); }

  static String loops(int depth) {
    String body = depth == 0 ? one("a", "b", "[ab]", "a*", "b?", "c+?", "ab") : loops(depth - 1);
    if (random.nextBoolean()) body += one("|", "") + (depth == 0 ? one("a", "c", "") : loops(depth - 1));
    return one("(", "(?:") + body + ")" + one("", "", "*", "+", "?", "*?", "??", "{2}", "{0,2}", "{2,}?");
  }

  static String bounded() { return one("a", "(\\w)", "(a|ab)", "\\d{1,3}", "(b?)", "[^a]{0,2}?", "\\b", "^", "c?+"); }

  static String noise() {
    return pick(
        5, "a", "(", ")", "[", "]", "{", "}", "1", ",", "*", "+", "?", "|", "\\", "^", "-", "&&", "p", "<", ">", "=");
  }

  static List<String> matches(String regex, String text) {
    List<String> found = new ArrayList<>();
    for (Matcher matcher = Pattern.compile(regex).matcher(text); matcher.find(); ) {
      for (int group = 0; group <= matcher.groupCount(); group++) {
        found.add(matcher.start(group) + "-" + matcher.end(group));
      }
    }
    return found;
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 1500;
    check("find", () -> matches(regex(), text()));
    check("matches", () -> text().matches(regex()));
    check("lookingAt", () -> Pattern.compile(regex()).matcher(text()).lookingAt());
    check("split", () -> text().split(regex(), noted(random.nextInt(4) - 1)));
    check("replaceAll", () -> text().replaceAll(regex(), "-"));
    check("replacements", () -> text().replaceAll("(?<n>a)(b)?", pick(3, "$", "1", "2", "\\", "{n}", "{", "x")));
    check("backreferences", () -> matches("(" + regex() + ")\\1", text()));
    check("syntax", () -> matches(noise() + "a", "a1,-]}pa"));
    check("nested loops", () -> matches(noted(loops(2)), pick(5, "a", "b", "ab", "c")));
    check("look-around", () -> matches(one("(?=", "(?!", "(?>") + noted(loops(1)) + ")" + noted(loops(1)), text()));
    check("look-behind", () -> matches(one("(?<=", "(?<!") + noted(bounded() + bounded()) + ")\\w?", text()));
    check("accents", () -> matches(one("\\b", "\\B.", "(?U)\\b"), pick(6, "a", "é", "\u0301", " ", "-", "1")));
    System.out.println(("word ".repeat(40) + "!").matches("(\\w+\\s?)+$"));
    last = "😀";
    check("surrogate pairs", () -> matches(regex(), text()));
  }
}

/* expected output
find 1920482474
matches -791402525
lookingAt 1493375372
split -686376390
replaceAll 1204625451
replacements -967505813
backreferences 1531681625
syntax -1293521355
nested loops -1752187462
look-around -1083441279
look-behind 475287160
accents -1067267346
false
surrogate pairs 1474429658
*/
