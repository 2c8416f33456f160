package shufflelab.commons;

import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What commons-lang's and commons-lang3's StringEscapeUtils share. They inherit it. */
public abstract class Escapes {
  private static final String CONTROLS = "\b\n\t\f\r";
  private static final String CONTROL_LETTERS = "bntfr";
  private static final String CSV_SPECIALS = ",\"\r\n";

  public static String escapeJava(String text) { return escapeWithBackslashes(text, "\"\\"); }

  public static String escapeCsv(String text) {
    return StringQueries.containsAny(text, CSV_SPECIALS) ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  public static String unescapeCsv(String text) {
    if (text == null || !text.startsWith("\"") || !text.endsWith("\"")) return text;
    String inner = text.substring(1, text.length() - 1);
    return StringQueries.containsAny(inner, CSV_SPECIALS) ? inner.replace("\"\"", "\"") : text;
  }

  /** Escapes control characters, all beyond ASCII, and those in `quoted`. */
  protected static String escapeWithBackslashes(String text, String quoted) {
    return eachChar(text, c -> {
      if (CONTROLS.indexOf(c) >= 0) return "\\" + CONTROL_LETTERS.charAt(CONTROLS.indexOf(c));
      if (c < ' ' || c > 0x7F) return String.format("\\u%04X", c);
      return (quoted.indexOf(c) >= 0 ? "\\" : "") + (char) c;
    });
  }

  /** `forms` is a regular expression for what may follow a backslash. */
  protected static String unescapeBackslashes(String text, String forms) {
    if (text == null || text.indexOf('\\') < 0) return text;
    return Pattern.compile("(?s)\\\\(" + forms + ")")
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(meaningOf(match.group(1))));
  }

  static String eachChar(String text, IntFunction<String> replacer) {
    if (text == null) return null;
    StringBuilder replaced = new StringBuilder();
    for (char c : text.toCharArray()) replaced.append(replacer.apply(c));
    return replaced.toString();
  }

  private static String meaningOf(String escape) {
    if (escape.startsWith("u")) {
      String digits = escape.replaceFirst("u+\\+?", "");
      if (!digits.matches("\\p{XDigit}{4}")) {
        throw new IllegalArgumentException("Unable to parse unicode value: " + digits);
      }
      return Character.toString(Integer.parseInt(digits, 16));
    }
    if (escape.matches("[0-7]+")) return Character.toString(Integer.parseInt(escape, 8));
    int control = escape.isEmpty() ? -1 : CONTROL_LETTERS.indexOf(escape);
    return control < 0 ? escape : CONTROLS.substring(control, control + 1);
  }
}
