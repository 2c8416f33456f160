package shufflelab.commons;

/** WordUtils' changes of case. Null delimiters mean whitespace. */
public abstract class Words {
  public static String capitalize(String text) { return capitalize(text, null); }
  public static String capitalize(String text, char... delimiters) { return changeInitials(text, delimiters, true); }
  public static String uncapitalize(String text) { return uncapitalize(text, null); }
  public static String uncapitalize(String text, char... delimiters) { return changeInitials(text, delimiters, false); }
  public static String capitalizeFully(String text) { return capitalizeFully(text, null); }

  public static String capitalizeFully(String text, char... delimiters) {
    return delimiters != null && delimiters.length == 0 ? text : capitalize(StringEdits.lowerCase(text), delimiters);
  }

  private static String changeInitials(String text, char[] delimiters, boolean toTitleCase) {
    if (text == null || delimiters != null && delimiters.length == 0) return text;
    char[] chars = text.toCharArray();
    boolean isInitial = true;
    for (int i = 0; i < chars.length; i++) {
      boolean isDelimiter =
          delimiters == null ? Character.isWhitespace(chars[i]) : new String(delimiters).indexOf(chars[i]) >= 0;
      if (isInitial && !isDelimiter) {
        chars[i] = toTitleCase ? Character.toTitleCase(chars[i]) : Character.toLowerCase(chars[i]);
      }
      isInitial = isDelimiter;
    }
    return new String(chars);
  }
}
