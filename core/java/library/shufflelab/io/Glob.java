package shufflelab.io;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Translates file name patterns into regular expressions. */
public final class Glob {
  private Glob() {}

  public static boolean hasWildcard(String glob) {
    for (int i = 0; i < glob.length(); i++) {
      char character = glob.charAt(i);
      if (character == '\\') i++;
      if ("*?[{".indexOf(character) >= 0) return true;
    }
    return false;
  }

  public static Pattern compile(String glob) {
    StringBuilder regex = new StringBuilder();
    int braces = 0;
    boolean inSet = false;
    for (int i = 0; i < glob.length(); i++) {
      char character = glob.charAt(i);
      switch (character) {
        case '\\' -> {
          if (++i == glob.length()) throw new PatternSyntaxException("Missing escaped character", glob, i);
          regex.append('\\').append(glob.charAt(i));
        }
        case '.', '$', '(', ')', '|', '+' -> regex.append('\\').append(character);
        case '*' -> regex.append(".*");
        case '?' -> regex.append('.');
        case '{' -> {
          braces++;
          regex.append("(?:");
        }
        case ',' -> regex.append(braces > 0 ? '|' : ',');
        case '}' -> {
          regex.append(braces > 0 ? ")" : "\\}");
          braces = Math.max(braces - 1, 0);
        }
        case '[' -> {
          if (inSet) throw new PatternSyntaxException("Unclosed character class", glob, i);
          inSet = true;
          regex.append('[');
        }
        case ']' -> {
          inSet = false;
          regex.append(']');
        }
        case '^' -> regex.append(inSet ? "^" : "\\^");
        case '!' -> regex.append(inSet && glob.charAt(i - 1) == '[' ? '^' : '!');
        default -> regex.append(character);
      }
    }
    if (inSet) throw new PatternSyntaxException("Unclosed character class", glob, glob.length());
    if (braces > 0) throw new PatternSyntaxException("Unclosed group", glob, glob.length());
    return Pattern.compile(regex.toString(), Pattern.DOTALL);
  }
}
