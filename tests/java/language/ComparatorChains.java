import static java.util.Comparator.*;

import java.util.*;
import java.util.Map.Entry;

/** The idioms of sorting, which lean hard on inference. */
public class ComparatorChains {
  record Score(String name, int points, Double time) {}

  static <K extends Comparable<K>, V extends Comparable<V>> List<Entry<K, V>> ranked(Map<K, V> map) {
    List<Entry<K, V>> entries = new ArrayList<>(map.entrySet());
    entries.sort(Entry.<K, V>comparingByValue().reversed().thenComparing(Entry::getKey));
    return entries;
  }

  static void show(List<Score> scores, Comparator<? super Score> order) {
    List<Score> sorted = new ArrayList<>(scores);
    Collections.sort(sorted, order);
    sorted.forEach(score -> System.out.print(score.name() + " "));
    System.out.println();
  }

  public static void main(String[] args) {
    List<Score> scores =
        List.of(new Score("bo", 3, 1.5), new Score("Cyd", 5, null), new Score("al", 3, 0.5), new Score("dana", 5, 2.0));
    show(scores, comparing(Score::name));
    show(scores, comparing(score -> -score.name().length()));
    show(scores, comparing(Score::name, String.CASE_INSENSITIVE_ORDER).reversed());
    show(scores, comparingInt(Score::points).reversed().thenComparing(Score::name, reverseOrder()));
    show(scores, comparing((Score score) -> score.points()).thenComparing(score -> score.name()));
    show(scores,
        Comparator.<Score>comparingDouble(score -> score.points())
            .thenComparing((a, b) -> b.name().compareTo(a.name())));
    show(scores, comparing(Score::time, nullsFirst(naturalOrder())).thenComparingLong(Score::points));
    show(scores, Collections.reverseOrder(comparing(Object::toString)));

    Map<String, Integer> counts = new HashMap<>();
    for (String word : "b a c a b a d".split(" ")) counts.merge(word, 1, Integer::sum);
    System.out.println(ranked(counts));
    PriorityQueue<Entry<String, Integer>> top = new PriorityQueue<>((a, b) -> b.getValue() - a.getValue());
    top.addAll(counts.entrySet());
    PriorityQueue<int[]> pairs = new PriorityQueue<>(2, comparingInt(pair -> pair[1]));
    Collections.addAll(pairs, new int[] {1, 9}, new int[] {2, 8});
    TreeMap<String, Integer> byCount =
        new TreeMap<>(Comparator.<String, Integer>comparing(counts::get).thenComparing(naturalOrder()));
    byCount.putAll(counts);
    List<Entry<String, Integer>> entries = new LinkedList<>(counts.entrySet());
    entries.sort(Collections.reverseOrder(Entry.comparingByValue()));
    String[] words = {"ccc", "a", "bb"};
    Arrays.sort(words, comparing(String::length).reversed());
    System.out.println(top.poll() + " " + pairs.peek()[0] + " " + byCount + entries + Arrays.toString(words));
  }
}

/* expected output
Cyd al bo dana 
dana Cyd bo al 
dana Cyd bo al 
dana Cyd bo al 
al bo Cyd dana 
bo al dana Cyd 
Cyd al bo dana 
dana bo al Cyd 
[a=3, b=2, c=1, d=1]
a=3 2 {c=1, d=1, b=2, a=3}[a=3, b=2, c=1, d=1][ccc, bb, a]
*/
