import static support.Outcomes.*;

import com.google.common.base.*;
import com.google.common.io.CharStreams;
import com.google.common.io.Files;
import com.google.common.primitives.*;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

public class GuavaText {
  static void splitting() {
    Splitter[] splitters = {
      Splitter.on(','), Splitter.on(", "), Splitter.on(CharMatcher.anyOf(",;")), Splitter.onPattern(" *, *"),
      Splitter.onPattern("(?=a)"), Splitter.onPattern("\\\\b"), Splitter.fixedLength(3)
    };
    for (Splitter plain : splitters) {
      StringBuilder line = new StringBuilder();
      for (Splitter splitter : List.of(plain, plain.trimResults(), plain.omitEmptyStrings(), plain.limit(2),
          plain.trimResults().omitEmptyStrings().limit(3))) {
        Random random = new Random(1);
        int digest = 0;
        for (int i = 0; i < 150; i++) {
          StringBuilder text = new StringBuilder();
          for (int length = random.nextInt(10); length > 0; length--) text.append("ab,, ;".charAt(random.nextInt(6)));
          digest = 31 * digest + splitter.splitToList(text).hashCode();
        }
        line.append(digest).append(' ');
      }
      System.out.println(line.toString().trim());
    }
    show(() -> Splitter.on('\t').trimResults().split(" a \t\tb\t"));
    for (String text : List.of("b=1&a=2", "a=1&a=2", "a=1&b", "a=1=2", "")) {
      show(() -> Splitter.on('&').withKeyValueSeparator("=").split(text));
    }
    show(() -> Splitter.on(""));
    show(() -> Splitter.onPattern("x*"));
  }

  public static void main(String[] args) throws IOException {
    splitting();
    File file = new File("words.v1.txt");
    Files.write("é\r\n\nb", file, Charsets.UTF_8);
    System.out.println(Files.readLines(file, Charsets.UTF_8) + " " + Files.toByteArray(file).length);
    System.out.println(CharStreams.readLines(new StringReader("a\rb\n")) + Files.getNameWithoutExtension("in/" + file));
    show(() -> Stopwatch.createStarted().reset());
    show(() -> Stopwatch.createUnstarted().stop());
    List<Object> parts = Arrays.asList(1, null, "c");
    show(() -> all(Joiner.on('-').skipNulls().join(parts), Joiner.on("").useForNull("?").join(parts), Joiner.on(",").join(1, 2, 3)));
    show(() -> Joiner.on('-').join(parts));
    show(() -> Joiner.on(';').withKeyValueSeparator("=").join(new TreeMap<>(Map.of("a", 1, "b", 2))));
    show(() -> Joiner.on('+').appendTo(new StringBuilder(">"), new String[] {"x", "y"}));

    CharMatcher space = CharMatcher.whitespace();
    show(() -> all(space.trimAndCollapseFrom("\u3000a \t b\u00a0", '_'), space.countIn("a b c"), space.lastIndexIn("a b c"), space.removeFrom(" x y")));
    show(() -> all(CharMatcher.inRange('a', 'z').or(CharMatcher.is('-')).retainFrom("Ab-c1"), CharMatcher.digit().replaceFrom("a12", "#")));
    for (CharMatcher matcher : List.of(space, CharMatcher.breakingWhitespace(), CharMatcher.digit(), CharMatcher.javaIsoControl())) {
      int sum = 0;
      for (int c = 0; c < 65536; c++) sum += matcher.matches((char) c) ? c : 0;
      System.out.println(sum);
    }
    show(() -> all(Strings.padStart("7", 3, '0'), Strings.padEnd("abc", 2, '.'), Strings.repeat("ab", 2), Strings.emptyToNull("")));
    show(() -> all(Strings.commonPrefix("map", "max"), Strings.commonSuffix("mapper", "reducer"), Strings.isNullOrEmpty(null)));
    fails(() -> Preconditions.checkArgument(false, "%s of %s, %s", 1, null));
    fails(() -> Preconditions.checkState(false, "only %s", 1, 2, 3));
    fails(() -> Preconditions.checkNotNull(null, "name"));
    fails(() -> Preconditions.checkElementIndex(3, 3));
    fails(() -> Preconditions.checkPositionIndex(-1, 3, "place"));
    fails(() -> Preconditions.checkPositionIndexes(2, 1, 3));
    show(() -> all(Objects.equal(null, null), Objects.hashCode(1, "a"), MoreObjects.firstNonNull(null, 2)));
    show(() -> MoreObjects.toStringHelper("Point").omitNullValues().add("x", 1).add("y", null).add("z", new int[] {2}).addValue('c'));
    show(() -> all(Optional.fromNullable(null).or("d"), Optional.of("ab").transform(String::length), Optional.absent().hashCode(), Optional.of(1).hashCode()));
    show(() -> Optional.absent().get());
    show(() -> Predicates.and(Predicates.notNull(), Predicates.not(Predicates.in(List.of(1)))).apply(2));
    show(() -> all(Throwables.getRootCause(new Error(new Exception("root"))), Charsets.UTF_8, Functions.forMap(Map.of(1, 2), 0).apply(3)));

    for (String text : List.of("12", "-7", "+7", "", "-", "2147483648", " 1", "1.5e1", "NaN", "1f", "١")) {
      show(() -> all(Ints.tryParse(text), Longs.tryParse(text), Doubles.tryParse(text), Floats.tryParse(text)));
    }
    int[] numbers = Ints.concat(new int[] {1, 9}, Ints.toArray(List.of(4.5, 2L)));
    Ints.sortDescending(numbers);
    show(() -> all(Ints.asList(numbers), Ints.join("/", numbers), Ints.max(numbers), Doubles.min(2, -1), Longs.compare(1, 5), Ints.indexOf(numbers, 2)));
    show(() -> all(Longs.toByteArray(-2), Ints.fromByteArray(Ints.toByteArray(-77)), Ints.saturatedCast(1L << 40)));
    show(() -> Ints.checkedCast(1L << 40));
  }
}

/* expected output
674197705 1164550833 1835635697 -1054275721 -2013392667
1589107443 1456925431 -1896259335 -1925172941 1829684495
-1911540070 -1597534934 1292493292 1347997326 -946558267
-604107727 1164550833 221994893 -1686324537 -2013392667
-1287902275 -1186243689 1309483713 -1946467161 783795537
1082982745 662896637 -614598563 1082982745 -1290067873
1001343671 1023570175 -696237637 951298485 503407709
[a, , b, ]
{b=1, a=2}
java.lang.IllegalArgumentException: Duplicate key [a] found.
java.lang.IllegalArgumentException: Chunk [b] is not a valid entry
java.lang.IllegalArgumentException: Chunk [a=1=2] is not a valid entry
java.lang.IllegalArgumentException: Chunk [] is not a valid entry
java.lang.IllegalArgumentException: The separator may not be the empty string.
java.lang.IllegalArgumentException: The pattern may not match the empty string: x*
[é, , b] 6
[a, b]words.v1
0.000 ns
java.lang.IllegalStateException: This stopwatch is already stopped.
[1-c, 1?c, 1,2,3]
java.lang.NullPointerException
a=1;b=2
>x+y
[a_b, 2, 3, xy]
[b-c, a##]
141586
124988
4915445
5215
[007, abc, abab, null]
[ma, er, true]
java.lang.IllegalArgumentException: 1 of null, %s
java.lang.IllegalStateException: only 1 [2, 3]
java.lang.NullPointerException: name
java.lang.IndexOutOfBoundsException: index (3) must be less than size (3)
java.lang.IndexOutOfBoundsException: place (-1) must not be negative
java.lang.IndexOutOfBoundsException: end index (1) must not be less than start index (2)
[true, 1089, 2]
Point{x=1, z=[2], c}
[d, Optional.of(2), 2040732332, 1502476573]
java.lang.IllegalStateException: Optional.get() cannot be called on an absent value
true
[java.lang.Exception: root, UTF-8, 0]
[12, 12, 12.0, 12.0]
[-7, -7, -7.0, -7.0]
[null, null, 7.0, 7.0]
[null, null, null, null]
[null, null, null, null]
[null, 2147483648, 2.147483648E9, 2.1474836E9]
[null, null, null, null]
[null, null, 15.0, 15.0]
[null, null, NaN, NaN]
[null, null, 1.0, 1.0]
[null, null, null, null]
[[9, 4, 2, 1], 9/4/2/1, 9, -1.0, -1, 2]
[[-1, -1, -1, -1, -1, -1, -1, -2], -77, 2147483647]
java.lang.IllegalArgumentException: Out of range: 1099511627776
*/
