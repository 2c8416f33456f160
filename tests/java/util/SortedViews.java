import static support.Outcomes.*;

import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Seeded operations on sorted maps and sets, through ranges of ranges in both directions. */
public class SortedViews {
  static Object step(NavigableMap<Integer, Integer> map, Random random) {
    for (int depth = random.nextInt(3); depth > 0; depth--) {
      int key = random.nextInt(60);
      map = switch (random.nextInt(4)) {
        case 0 -> map.descendingMap();
        case 1 -> map.headMap(key, random.nextBoolean());
        case 2 -> map.tailMap(key, random.nextBoolean());
        default -> map.subMap(key, random.nextBoolean(), key + random.nextInt(-5, 30), random.nextBoolean());
      };
    }
    int key = random.nextInt(60);
    NavigableSet<Integer> keys = map.navigableKeySet();
    return switch (random.nextInt(16)) {
      case 0, 1, 2, 3, 4, 5 -> map.put(key, key * 2);
      case 6 -> map.remove(key);
      case 7 -> new Object[] {map.lowerEntry(key), map.floorKey(key), map.ceilingEntry(key), map.higherKey(key)};
      case 8 -> new Object[] {map.firstEntry(), map.lastEntry(), map.size(), map.isEmpty()};
      case 9 -> new Object[] {map.firstKey(), map.lastKey(), map.get(key), map.containsKey(key)};
      case 10 -> key % 2 == 0 ? map.pollFirstEntry() : map.pollLastEntry();
      case 11 -> new Object[] {keys.lower(key), keys.ceiling(key), keys.descendingSet(), keys.headSet(key)};
      case 12 -> keys.removeIf(k -> k % 20 == key);
      case 13 -> map.merge(key, 1, Integer::sum);
      case 14 -> map.values() + " " + map.reversed();
      default -> map.toString();
    };
  }

  static void run(String name, NavigableMap<Integer, Integer> map) {
    Random random = new Random(7);
    int digest = 0;
    for (int i = 0; i < 3000; i++) digest = 31 * digest + outcome(() -> step(map, random)).hashCode();
    System.out.println(name + " " + digest + " " + map.keySet());
  }

  public static void main(String[] args) {
    run("natural", new TreeMap<>());
    run("reversed", new TreeMap<>(Comparator.reverseOrder()));

    // With a comparator that never answers 0, the tree's shape decides what is found.
    TreeMap<Integer, Integer> ties = new TreeMap<>((a, b) -> a > b ? -1 : 1);
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) ties.put(random.nextInt(8), i);
    show(() -> ties + " " + ties.get(3) + " " + ties.remove(ties.firstKey()));
    StringBuilder calls = new StringBuilder();
    TreeSet<Integer> watched = new TreeSet<>((a, b) -> {
      calls.append(a).append(':').append(b).append(' ');
      return a - b;
    });
    for (int i = 0; i < 400; i++) {
      if (random.nextInt(3) == 0) watched.remove(random.nextInt(50));
      else watched.add(random.nextInt(50));
    }
    new TreeSet<>(watched).contains(17);
    System.out.println(calls.toString().hashCode());

    TreeSet<String> set = new TreeSet<>(List.of("pear", "fig", "Apple", "kiwi"));
    show(() -> new Object[] {set.first(), set.last(), set.headSet("g"), set.tailSet("kiwi", false), set.reversed()});
    show(() -> set.subSet("z", "a"));
    show(() -> set.headSet("g").add("x"));
    show(() -> new Object[] {set.pollFirst(), set.pollLast(), set.clone(), set.descendingIterator().next()});
    show(() -> new TreeSet<String>().first());
    show(() -> new TreeMap<String, String>().firstEntry());
    show(() -> new TreeMap<>(Map.of(1, 2)).firstEntry().setValue(3));
    TreeMap<String, Integer> folded = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String word : "a B A b c".split(" ")) folded.merge(word, 1, Integer::sum);
    show(() -> folded);
    for (Object key : new Object[] {null, new Object()}) {
      show(() -> outcome(() -> new TreeMap<Object, String>().put(key, "")).split(":")[0]);
    }
  }
}

/* expected output
natural -702453127 [3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 17, 18, 19, 20, 22, 23, 24, 27, 28, 29, 30, 31, 32, 33, 34, 35, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 49, 52, 53, 54, 55, 56, 57]
reversed 540231869 [56, 55, 54, 51, 50, 49, 48, 47, 42, 41, 39, 38, 37, 36, 34, 33, 32, 31, 30, 29, 28, 27, 26, 23, 22, 21, 18, 16, 14, 13, 12, 11, 10, 8, 6, 1]
{7=8, 7=12, 7=14, 7=16, 7=17, 7=18, 7=21, 6=27, 5=0, 5=7, 5=9, 4=15, 4=26, 4=29, 3=2, 3=3, 3=19, 3=20, 2=6, 2=22, 2=24, 2=25, 1=4, 1=11, 1=13, 1=23, 0=1, 0=5, 0=10, 0=28} null null
-1029469751
[Apple, pear, [Apple, fig], [pear], [pear, kiwi, fig, Apple]]
java.lang.IllegalArgumentException: fromKey > toKey
java.lang.IllegalArgumentException: key out of range
[Apple, pear, [fig, kiwi], kiwi]
java.util.NoSuchElementException
null
java.lang.UnsupportedOperationException
{a=2, B=2, c=1}
java.lang.NullPointerException
java.lang.ClassCastException
*/
