import static support.Outcomes.*;

import java.util.*;
import java.util.regex.*;

/** Matcher's state, and the patterns that jobs commonly use. */
public class Matchers {
  static List<String> groups(String regex, int flags, String text) {
    List<String> groups = new ArrayList<>();
    for (Matcher matcher = Pattern.compile(regex, flags).matcher(text); matcher.find(); ) {
      for (int i = 0; i <= matcher.groupCount(); i++) groups.add(matcher.group(i));
    }
    return groups;
  }

  public static void main(String[] args) {
    String log = "10.0.0.1 - - [10/Oct/2000:13:55:36 -0700] \"GET /a.gif?x=1 HTTP/1.0\" 200 2326";
    show(() -> groups("^([\\d.]+) (\\S+) (\\S+) \\[([\\w:/]+\\s[+\\-]\\d{4})\\] \"(.+?)\" (\\d{3}) (\\d+|-)", 0, log));
    show(() -> "1,\"a,b\",,\"c\"\"d\",".split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1));
    show(() -> "It's a well-known, \"fine\" day".split("\\s*\\b\\s*"));
    show(() -> "a|b.c".split("|"));
    show(() -> "a.b".split("."));
    show(() -> "a\1b\1\1".split("\\001"));
    show(() -> "a，b、c".split("[，、]"));
    show(() -> "a(b".split("("));
    show(() -> "a*b".split("*"));
    show(() -> "a\\b".split("\\"));
    show(() -> "camelCaseWord".split("(?<=[a-z])(?=[A-Z])"));
    show(() -> "[a]-{b}_c!".replaceAll("[_|$#<>\\^=\\[\\]\\*/\\\\,;,.\\-:()?!\"']", " "));
    show(() -> "a-z]".replaceAll("[\\w-.]|[]]", "#"));
    show(() -> "x1 y22".replaceAll("([a-z])(\\d+)", "$2$1"));
    show(() -> groups("\\[\\[([^\\]|]*)(\\|.*?)?\\]\\]", 0, "see [[A|b]] and [[C]]"));
    show(() -> groups("<(\\w+)>(.*?)</\\1>", Pattern.DOTALL | Pattern.CASE_INSENSITIVE, "<b>x\ny</B><i></i>"));
    show(() -> groups("(?<=id=\")[^\"]+", 0, "<row id=\"12\" pid=\"7\">"));
    show(() -> groups("(?<=\\d+)x|(?<!\\s+)b|(?<=z*)c", 0, "a12x x b ab c"));
    show(() -> groups("(?<=^|,)(\"[^\"]*\"|[^,]*)", 0, "a,\"b,c\",,d"));
    show(() -> groups("(a*)*b|(c|)+d|(e?){2}f", 0, "aab ccd ef"));
    show(() -> groups("a + # letters\n \\d", Pattern.COMMENTS, "aa1 a 2"));
    show(() -> groups("a.", Pattern.LITERAL, "ab a."));
    show(() -> groups("\\G\\d", 0, "12a3"));
    show(() -> groups("\\p{IsAlphabetic}+|\\p{Sc}|\\h", 0, "día $ 中"));
    show(() -> "word ".repeat(100000).matches("[\\w ]*?x?"));

    Matcher matcher = Pattern.compile("(?<key>\\w+)=(\\d+)?").matcher("a=1, b=, c=3");
    show(() -> matcher.group());
    show(() -> matcher.find() + " " + matcher.group("key") + matcher.end(2) + matcher);
    show(() -> matcher.group(3));
    show(() -> matcher.group("value"));
    show(() -> matcher.find() + " " + matcher.group(2) + matcher.start(2));
    show(() -> matcher.region(9, 12).matches() + " " + matcher.find());
    show(() -> matcher.find(2) + " " + matcher.toMatchResult().group());
    show(() -> matcher.replaceAll(match -> match.group(1).toUpperCase()));
    show(() -> matcher.replaceFirst("${key}:$2"));
    show(() -> matcher.reset("x=9").results().count());
    StringBuffer out = new StringBuffer();
    for (matcher.reset("p=1;q=2;"); matcher.find();) {
      matcher.appendReplacement(out, Matcher.quoteReplacement("$") + "$2");
    }
    show(() -> matcher.appendTail(out));
    show(() -> Pattern.compile(Pattern.quote("|")).splitAsStream("a|b||").toList());
    show(() -> Pattern.compile(",").splitAsStream("").count());
  }
}

/* expected output
[10.0.0.1 - - [10/Oct/2000:13:55:36 -0700] "GET /a.gif?x=1 HTTP/1.0" 200 2326, 10.0.0.1, -, -, 10/Oct/2000:13:55:36 -0700, GET /a.gif?x=1 HTTP/1.0, 200, 2326]
[1, "a,b", , "c""d", ]
[It, ', s, , a, , well, -, known, , ", fine, ", , day]
[a, |, b, ., c]
[]
[a, b]
[a, b, c]
java.util.regex.PatternSyntaxException: Unclosed group near index 1
(
java.util.regex.PatternSyntaxException: Dangling meta character '*' near index 0
*
^
java.util.regex.PatternSyntaxException: Unescaped trailing backslash near index 1
\
[camel, Case, Word]
 a  {b} c 
####
1x 22y
[[[A|b]], A, |b, [[C]], C, null]
[<b>x
y</B>, b, x
y, <i></i>, i, ]
[12, 7]
[x, b, c]
[a, a, "b,c", "b,c", , , d, d]
[aab, , null, null, ccd, null, , null, ef, null, null, ]
[aa1]
[a.]
[1, 2]
[día,  , $,  , 中]
true
java.lang.IllegalStateException: No match found
true a3java.util.regex.Matcher[pattern=(?<key>\w+)=(\d+)? region=0,12 lastmatch=a=1]
java.lang.IndexOutOfBoundsException: No group 3
java.lang.IllegalArgumentException: No group with name <value>
true null-1
true false
true b=
A, B, C
a:1, b=, c=3
1
$1;$2;
[a, b]
1
*/
