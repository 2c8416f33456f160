import static support.Outcomes.*;

import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Streams {
  static final List<String> WORDS = List.of("to be or not to be that is the question".split(" "));

  static Stream<String> words() {
    return WORDS.stream();
  }

  static void stages() {
    show(() -> words().filter(w -> w.length() > 2).map(String::toUpperCase).sorted().collect(toList()));
    show(() -> words().distinct().skip(1).limit(4).toArray(String[]::new));
    show(() -> words().flatMap(w -> w.chars().mapToObj(c -> (char) c)).distinct().sorted(Comparator.reverseOrder()).toList());
    show(() -> all(words().takeWhile(w -> w.length() == 2).toList(), words().dropWhile(w -> w.length() < 4).toList()));
    show(() -> all(words().reduce("", String::concat), words().reduce(0, (n, w) -> n + w.length(), Integer::sum), words().reduce((a, b) -> b)));
    show(() -> all(words().max(Comparator.comparing(String::length)), words().min(Comparator.comparing(String::length)), words().findAny()));
    show(() -> all(words().anyMatch("be"::equals), words().allMatch(String::isEmpty), Stream.empty().noneMatch(Objects::isNull)));
    show(() -> all(Stream.iterate(1, n -> n * 3).limit(5).toList(), Stream.iterate(1, n -> n < 9, n -> n * 2).toList(), Stream.ofNullable(null).count()));
    show(() -> Stream.concat(Stream.of(1), Stream.<Integer>builder().add(2).add(3).build()).<Integer>mapMulti((n, out) -> {
      for (int i = 0; i < n; i++) out.accept(n);
    }).toList());
    Iterable<String> iterable = WORDS::iterator;
    show(() -> StreamSupport.stream(iterable.spliterator(), false).mapToInt(String::length).sum());

    List<String> log = new ArrayList<>();
    words().peek(log::add).filter(w -> w.length() == 3).peek(w -> log.add("!")).findFirst();
    words().limit(3).peek(log::add).sorted().forEach(w -> log.add(w.toUpperCase()));
    words().peek(log::add).count();
    try (Stream<String> closing = words().onClose(() -> log.add("closed"))) {
      closing.iterator().next();
      show(closing::count);
    }
    show(() -> log);
  }

  static void numbers() {
    show(() -> all(IntStream.range(0, 5).map(n -> n * n).boxed().toList(), IntStream.rangeClosed(1, 100).sum(), IntStream.empty().average()));
    show(() -> all(words().mapToInt(String::length).summaryStatistics(), LongStream.of(3, 1).summaryStatistics(), DoubleStream.empty().summaryStatistics()));
    show(() -> all(DoubleStream.generate(() -> 0.1).limit(10).sum(), DoubleStream.of(1e16, 1, 1, -1e16).average(), DoubleStream.of(1, Double.NaN).max()));
    show(() -> all(LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b), IntStream.of(3, 1, 3).distinct().sorted().asDoubleStream().toArray()));
    show(() -> IntStream.iterate(1, n -> n + 2).flatMap(n -> IntStream.of(n, -n)).limit(5).mapToObj(Integer::toString).collect(joining("/")));
    show(() -> "hello".chars().collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
    show(() -> IntStream.empty().max().getAsInt());
    show(() -> new Random(1).doubles(1000).map(x -> x * 1e6).sum());
  }

  static void collectors() {
    show(() -> all(words().collect(toSet()), words().collect(toCollection(TreeSet::new)), words().collect(joining(",", "<", ">"))));
    show(() -> words().collect(groupingBy(Function.identity(), counting())));
    show(() -> words().collect(groupingBy(String::length, TreeMap::new, mapping(w -> w.charAt(0), toSet()))));
    show(() -> words().collect(partitioningBy(w -> w.contains("t"), collectingAndThen(toList(), List::size))));
    show(() -> words().collect(toMap(w -> w, String::length)));
    show(() -> words().collect(toMap(w -> w, w -> 1, Integer::sum)).entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed()).limit(4)
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new)));
    show(() -> all(words().collect(averagingInt(String::length)), words().collect(summingDouble(w -> 0.1)), words().collect(summarizingLong(String::length))));
    show(() -> all(words().collect(maxBy(Comparator.naturalOrder())), words().collect(reducing(0, String::length, Math::max))));
    show(() -> words().collect(groupingBy(w -> w.charAt(0), filtering(w -> w.length() > 2, flatMapping(w -> Stream.of(w, "."), joining())))));
    show(() -> words().collect(teeing(counting(), summingInt(String::length), (n, total) -> total / (double) n)));
    show(() -> words().collect(groupingBy(w -> null)));
    show(() -> words().collect(toUnmodifiableList()).add(""));
    show(() -> all(words().collect(groupingByConcurrent(String::length)), words().distinct().collect(toConcurrentMap(w -> w, String::length))));
    show(() -> words().collect(Collector.of(StringBuilder::new, (b, w) -> b.append(w.charAt(0)), StringBuilder::append, StringBuilder::toString)));
  }

  public static void main(String[] args) {
    stages();
    numbers();
    collectors();
    Function<Integer, Integer> twice = n -> n * 2;
    Predicate<String> empty = String::isEmpty;
    show(() -> all(twice.andThen(n -> n + 1).compose((String s) -> s.length()).apply("abc"), Predicate.not(empty).and(s -> s.length() < 2).test("a")));
  }
}

/* expected output
[NOT, QUESTION, THAT, THE]
[be, or, not, that]
[u, t, s, r, q, o, n, i, h, e, b, a]
[[to, be, or], [that, is, the, question]]
[tobeornottobethatisthequestion, 30, Optional[question]]
[Optional[question], Optional[to], Optional[to]]
[true, false, true]
[[1, 3, 9, 27, 81], [1, 2, 4, 8], 0]
[1, 2, 2, 3, 3, 3]
30
java.lang.IllegalStateException: stream has already been operated upon or closed
[to, be, or, not, !, to, be, or, BE, OR, TO, closed]
[[0, 1, 4, 9, 16], 5050, OptionalDouble.empty]
[IntSummaryStatistics{count=10, sum=30, min=2, average=3.000000, max=8}, LongSummaryStatistics{count=2, sum=4, min=1, average=2.000000, max=3}, DoubleSummaryStatistics{count=0, sum=0.000000, min=Infinity, average=0.000000, max=-Infinity}]
[1.0, OptionalDouble[0.5], OptionalDouble[NaN]]
[2432902008176640000, [1.0, 3.0]]
1/-1/3/-3/5
hello
java.util.NoSuchElementException: No value present
4.985111831720095E8
[[the, that, not, be, or, question, is, to], [be, is, not, or, question, that, the, to], <to,be,or,not,to,be,that,is,the,question>]
{the=1, that=1, not=1, or=1, be=2, question=1, is=1, to=2}
{2=[b, t, i, o], 3=[t, n], 4=[t], 8=[q]}
{false=4, true=6}
java.lang.IllegalStateException: Duplicate key to (attempted merging values 2 and 2)
{be=2, to=2, the=1, that=1}
[3.0, 1.0, LongSummaryStatistics{count=10, sum=30, min=2, average=3.000000, max=8}]
[Optional[to], 8]
{q=question., b=, t=that.the., i=, n=not., o=}
3.0
java.lang.NullPointerException: element cannot be mapped to a null key
java.lang.UnsupportedOperationException
[{2=[to, be, or, to, be, is], 3=[not, the], 4=[that], 8=[question]}, {the=3, that=4, not=3, be=2, or=2, question=8, is=2, to=2}]
tbontbtitq
[7, true]
*/
