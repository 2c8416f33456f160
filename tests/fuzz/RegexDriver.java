import java.io.FileInputStream;
import java.util.regex.*;

/** The input's lines are a pattern, a text and a replacement. */
public class RegexDriver {
  public static void main(String[] args) throws Exception {
    String[] lines = (new String(new FileInputStream("input").readAllBytes(), "UTF-8") + "\n\n").split("\n", -1);
    try {
      Pattern pattern = Pattern.compile(lines[0]);
      Matcher matcher = pattern.matcher(lines[1]);
      while (matcher.find()) {
        for (int group = 0; group <= matcher.groupCount(); group++) matcher.group(group);
      }
      matcher.region(lines[1].length() / 3, lines[1].length()).matches();
      pattern.split(lines[1]);
      lines[1].split(lines[0]);
      try {
        lines[1].replaceAll(lines[0], lines[2]);
      } catch (IllegalArgumentException | IndexOutOfBoundsException badReplacement) {
        return;
      }
    } catch (PatternSyntaxException | UnsupportedOperationException | StackOverflowError refusal) {
      refusal.getMessage();
    }
  }
}
