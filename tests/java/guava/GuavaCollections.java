import static support.Outcomes.*;

import com.google.common.collect.*;
import java.util.*;
import java.util.function.*;

public class GuavaCollections {
  static final List<String> WORDS = Lists.newArrayList("to be or not to be that is the question".split(" "));

  static void iterables() {
    Iterable<String> words = WORDS::iterator;
    show(() -> all(Iterables.size(words), Iterables.getLast(words), Iterables.getFirst(words, ""), Iterables.get(words, 3), Iterables.frequency(words, "be")));
    show(() -> Iterables.get(words, 20));
    show(() -> Iterables.getOnlyElement(words));
    show(() -> Iterables.getLast(new ArrayList<String>()));
    show(() -> Iterables.transform(Iterables.filter(words, w -> w.length() > 2), String::length));
    show(() -> all(Iterables.partition(words, 4), Iterables.concat(Iterables.limit(words, 2), Iterables.skip(words, 8))));
    show(() -> all(Iterables.tryFind(words, w -> w.startsWith("th")), Iterables.all(words, w -> !w.isEmpty()), Iterables.toArray(words, String.class).length));
    show(() -> Iterables.limit(Iterables.cycle(List.of(1, 2)), 5));
    show(() -> FluentIterable.from(words).skip(2).transformAndConcat(Lists::charactersOf).filter(c -> c > 'n').toSet());
    PeekingIterator<String> peeking = Iterators.peekingIterator(words.iterator());
    show(() -> all(peeking.peek(), peeking.next(), Iterators.size(peeking)));
    show(() -> all(Lists.reverse(WORDS), Lists.partition(WORDS, 6), Lists.transform(WORDS, String::length), Lists.newLinkedList(words).peek()));
    show(() -> Lists.cartesianProduct(List.of(1, 2), List.of("a", "b")));
  }

  static void setsAndMaps() {
    Set<String> first = Sets.newHashSet("to", "be", "or", "not");
    Set<String> second = Sets.newTreeSet(WORDS.subList(3, 8));
    show(() -> all(first, Sets.newHashSet(WORDS), Sets.newHashSet("quick", "fox")));
    show(() -> all(Sets.union(first, second), Sets.intersection(first, second).size(), Sets.difference(second, first).immutableCopy()));
    show(() -> all(Sets.symmetricDifference(first, second), Sets.filter(first, w -> w.contains("o")), Sets.cartesianProduct(first, Set.of(1)).size()));
    show(() -> all(Sets.powerSet(ImmutableSet.of(1, 2, 3)), new ArrayList<>(Sets.powerSet(ImmutableSet.of(1, 2, 3)))));
    Map<String, Integer> lengths = Maps.newHashMapWithExpectedSize(3);
    for (String word : first) lengths.put(word, word.length());
    show(() -> all(lengths, Maps.filterValues(lengths, n -> n == 2), Maps.transformValues(lengths, n -> n * 1.5), Maps.toMap(WORDS, String::length)));
    show(() -> Maps.uniqueIndex(List.of("a", "bb", "c"), String::length));
    BiMap<String, Integer> ids = HashBiMap.create();
    for (String word : WORDS) ids.putIfAbsent(word, ids.size());
    ids.put("be", 20);
    ids.forcePut("is", 0);
    ids.inverse().remove(3);
    show(() -> all(ids, ids.inverse(), ids.values()));
    show(() -> ids.put("x", 2));
  }

  static void immutables() {
    ImmutableList<Integer> list = ImmutableList.<Integer>builder().add(3).add(1, 2).addAll(List.of(1)).build();
    show(() -> all(list.reverse(), list.subList(1, 3), list.equals(List.of(3, 1, 2, 1)), ImmutableList.sortedCopyOf(list), ImmutableList.of()));
    show(() -> list.get(4));
    show(() -> list.add(1));
    show(() -> ImmutableList.of(1, null));
    show(() -> all(ImmutableSet.copyOf(WORDS), ImmutableSet.of(2, 1, 2).asList(), ImmutableSet.of(1).contains(null)));
    show(() -> WORDS.stream().distinct().collect(ImmutableMap.toImmutableMap(w -> w, String::length)));
    show(() -> all(ImmutableMap.of("b", 1, "a", 2).entrySet(), ImmutableMap.of("b", 1).values(), WORDS.stream().collect(ImmutableList.toImmutableList())));
    show(() -> ImmutableMap.builder().put("a", 1).put("a", 2).build());
    show(() -> ImmutableMap.of("a", null));
  }

  static void tables() {
    Table<String, Integer, Double> table = HashBasedTable.create();
    for (int i = 0; i < 7; i++) table.put(WORDS.get(i), i % 3, i / 2.0);
    table.row("new").put(5, 9.0);
    table.remove("or", 2);
    show(() -> all(table, table.size(), table.get("be", 1), table.contains("be", 0), table.containsColumn(5), table.hashCode()));
    show(() -> all(table.cellSet(), table.values(), table.column(0), table.columnKeySet(), table.columnMap(), table.rowMap().get("to")));
  }

  static void orders() {
    show(() -> ComparisonChain.start().compare("a", "a").compare(2L, 9L).compare(5, 1).result());
    show(() -> ComparisonChain.start().compare("z", "a", Ordering.natural().reverse()).compareTrueFirst(true, false).result());
    Ordering<String> byLength = Ordering.natural().onResultOf(String::length);
    show(() -> all(byLength.reverse().compound(Ordering.natural()).sortedCopy(WORDS), byLength.max(WORDS), byLength.min(WORDS), byLength.isOrdered(WORDS)));
    show(() -> all(Ordering.explicit("b", "a").nullsFirst().sortedCopy(Arrays.asList("a", null, "b")), Ordering.natural().isStrictlyOrdered(List.of(1, 2))));
  }

  static void run(String name, Multiset<String> counts) {
    Random random = new Random(4);
    StringBuilder log = new StringBuilder();
    for (int i = 0; i < 400; i++) {
      String word = "w" + 7 * random.nextInt(40);
      log.append(switch (random.nextInt(7)) {
        case 0, 1 -> counts.add(word);
        case 2 -> counts.add(word, random.nextInt(3));
        case 3 -> counts.remove(word, random.nextInt(3));
        case 4 -> counts.setCount(word, random.nextInt(3));
        case 5 -> counts.elementSet().remove(word) + " " + counts.count(word) + counts.size() + counts.hashCode();
        default -> counts + " " + new ArrayList<>(counts);
      });
    }
    System.out.println(name + " " + log.toString().hashCode() + " " + Multisets.copyHighestCountFirst(counts).toString().hashCode());
  }

  static void run(String name, Multimap<String, Integer> map) {
    Random random = new Random(6);
    StringBuilder log = new StringBuilder();
    for (int i = 0; i < 500; i++) {
      String key = "k" + 13 * random.nextInt(20);
      int value = 5 * random.nextInt(12);
      log.append(switch (random.nextInt(12)) {
        case 0, 1, 2 -> map.put(key, value);
        case 3 -> map.get(key).add(value) + " " + map.putAll(key, List.of(value, 77));
        case 4 -> map.remove(key, value) + " " + map.containsEntry(key, 77) + map.containsValue(value);
        case 5 -> value < 20 ? map.removeAll(key) : value < 30 ? map.asMap().remove(key) : map.asMap().get(key);
        case 6 -> map.replaceValues(key, Collections.nCopies(value % 3, value));
        case 7 -> value < 15 && map.values().removeIf(v -> v == value);
        case 8 -> map.get(key).remove(77) + " " + map.size() + map.keys() + map.hashCode();
        case 9 -> map.entries() + " " + map.values();
        default -> map + " " + map.asMap() + map.keySet();
      });
    }
    System.out.println(name + " " + log.toString().hashCode());
  }

  public static void main(String[] args) {
    iterables();
    setsAndMaps();
    immutables();
    tables();
    orders();
    show(() -> all(HashMultiset.create(WORDS), TreeMultiset.create(WORDS).descendingMultiset().firstEntry(), ImmutableMultiset.copyOf(WORDS)));
    run("HashMultiset", HashMultiset.<String>create());
    run("LinkedHashMultiset", LinkedHashMultiset.<String>create());
    run("TreeMultiset", TreeMultiset.<String>create());
    run("ArrayListMultimap", ArrayListMultimap.<String, Integer>create());
    run("HashMultimap", HashMultimap.<String, Integer>create());
    TreeMultimap<Integer, String> byLength = TreeMultimap.create();
    for (String word : WORDS) byLength.put(word.length(), word);
    show(() -> all(byLength.get(8).pollLast(), byLength.get(2).descendingSet(), byLength.get(2).higher("is"), byLength.keySet().last()));
    run("LinkedHashMultimap", LinkedHashMultimap.<String, Integer>create());
    run("TreeMultimap", TreeMultimap.<String, Integer>create());
  }
}

/* expected output
[10, question, to, not, 2]
java.lang.IndexOutOfBoundsException: position (20) must be less than the number of elements that remained (10)
java.lang.IllegalArgumentException: expected one element but was: <to, be, or, not, to, ...>
java.util.NoSuchElementException
[3, 4, 3, 8]
[[[to, be, or, not], [to, be, that, is], [the, question]], [to, be, the, question]]
[Optional.of(that), true, 10]
[1, 2, 1, 2, 1]
[o, r, t, s, q, u]
[to, to, 9]
[[question, the, is, that, be, to, not, or, be, to], [[to, be, or, not, to, be], [that, is, the, question]], [2, 2, 2, 3, 2, 2, 4, 2, 3, 8], to]
[[1, a], [1, b], [2, a], [2, b]]
[[not, to, be, or], [the, that, not, be, or, question, is, to], [quick, fox]]
[[not, to, be, or, is, that], 3, [is, that]]
[[or, is, that], [not, to, or], 4]
[powerSet({1=0, 2=1, 3=2}), [[], [1], [2], [1, 2], [3], [1, 3], [2, 3], [1, 2, 3]]]
[{not=3, to=2, be=2, or=2}, {to=2, be=2, or=2}, {not=4.5, to=3.0, be=3.0, or=3.0}, {to=2, be=2, or=2, not=3, that=4, is=2, the=3, question=8}]
java.lang.IllegalArgumentException: Multiple entries with same key: 1=c and 1=a. To index multiple values under a key, use Multimaps.index.
[{be=20, or=2, that=4, is=0, the=6, question=7}, {20=be, 2=or, 4=that, 0=is, 6=the, 7=question}, [20, 2, 4, 0, 6, 7]]
java.lang.IllegalArgumentException: value already present: 2
[[1, 2, 1, 3], [1, 2], true, [1, 1, 2, 3], []]
java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4
java.lang.UnsupportedOperationException
java.lang.NullPointerException: at index 1
[[to, be, or, not, that, is, the, question], [2, 1], false]
{to=2, be=2, or=2, not=3, that=4, is=2, the=3, question=8}
[[b=1, a=2], [1], [to, be, or, not, to, be, that, is, the, question]]
java.lang.IllegalArgumentException: Multiple entries with same key: a=2 and a=1
java.lang.NullPointerException: null value in entry: a=null
[{to={0=0.0, 1=2.0}, be={1=0.5, 2=2.5}, not={0=1.5}, that={0=3.0}, new={5=9.0}}, 7, 0.5, false, true, 1496021446]
[[(to,0)=0.0, (to,1)=2.0, (be,1)=0.5, (be,2)=2.5, (not,0)=1.5, (that,0)=3.0, (new,5)=9.0], [0.0, 2.0, 0.5, 2.5, 1.5, 3.0, 9.0], {to=0.0, not=1.5, that=3.0}, [0, 1, 2, 5], {0={to=0.0, not=1.5, that=3.0}, 1={to=2.0, be=0.5}, 2={be=2.5}, 5={new=9.0}}, {0=0.0, 1=2.0}]
-1
-1
[[question, that, not, the, be, be, is, or, to, to], question, to, false]
[[null, b, a], true]
[[the, that, not, be x 2, or, question, is, to x 2], to x 2, [to x 2, be x 2, or, not, that, is, the, question]]
HashMultiset -1299917197 1115920345
LinkedHashMultiset 2087886801 -457131423
TreeMultiset 319829523 618993219
ArrayListMultimap 801675924
HashMultimap 248810586
[question, [to, or, is, be], or, 4]
LinkedHashMultimap -78904300
TreeMultimap 889533590
*/
