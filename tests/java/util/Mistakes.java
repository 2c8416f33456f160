import static support.Outcomes.all;

import java.util.*;
import java.util.function.Supplier;
import java.util.stream.*;

/** What Java says about the mistakes that jobs make with collections. */
public class Mistakes {
  static void show(Supplier<Object> action) {
    try {
      Object result = action.get();
      System.out.println(result instanceof Object[] parts ? Arrays.deepToString(parts) : result);
    } catch (RuntimeException e) {
      // Some messages name the JDK's own variables and hidden classes.
      boolean isInternal = e instanceof NullPointerException || e instanceof ClassCastException && !e.toString().contains("Plain");
      System.out.println(isInternal ? e.getClass() : e);
    }
  }

  static void fails(Runnable action) {
    show(() -> {
      action.run();
      return "fine";
    });
  }

  static class Plain {}

  static List<Integer> three() {
    return new ArrayList<>(List.of(1, 2, 3));
  }

  public static void main(String[] args) {
    fails(() -> new TreeMap<Plain, String>().put(new Plain(), ""));
    fails(() -> new TreeSet<Plain>().add(new Plain()));
    fails(() -> Arrays.sort(new Plain[] {new Plain(), new Plain()}));
    fails(() -> new PriorityQueue<Plain>().add(new Plain()));
    fails(() -> new TreeMap<String, String>().get(null));
    fails(() -> new TreeMap<String, String>().put(null, ""));
    fails(() -> new Hashtable<String, String>().put("k", null));
    fails(() -> new Hashtable<String, String>().put(null, "v"));
    fails(() -> Collections.sort(Arrays.asList("a", null)));
    fails(() -> new ArrayList<String>((Collection<String>) null));
    fails(() -> three().addAll(null));
    fails(() -> new HashMap<String, String>().putAll(null));
    fails(() -> Arrays.asList((String[]) null));
    fails(() -> Arrays.sort((int[]) null));
    fails(() -> Stream.of("a").collect(Collectors.toMap(s -> s, s -> null)));
    show(() -> (ArrayList<Integer>) Arrays.asList(1));
    show(() -> (ArrayList<Integer>) three().subList(0, 1));
    show(() -> (List<Integer>) new HashMap<String, Integer>().values());
    show(() -> (HashSet<String>) new HashMap<String, Integer>().keySet());
    show(() -> (TreeSet<String>) new TreeMap<String, Integer>().keySet());
    show(() -> (TreeMap<String, Integer>) new TreeMap<String, Integer>().descendingMap());
    show(() -> (Integer[]) three().toArray());
    show(() -> (Integer[]) Arrays.asList(1).toArray());
    show(() -> three().toArray(new String[0]));
    show(() -> three().subList(0, 10));
    show(() -> three().subList(2, 1));
    show(() -> three().get(-1));
    show(() -> new LinkedList<>(three()).get(3));
    show(() -> new LinkedList<String>().removeFirst());
    show(() -> new Vector<>(three()).get(3));
    show(() -> new HashSet<String>().iterator().next());
    show(() -> new ArrayList<String>(-1));
    show(() -> Collections.min(new HashSet<Integer>()));
    fails(() -> {
      List<Integer> list = three();
      List<Integer> window = list.subList(0, 1);
      list.add(4);
      window.size();
    });
    fails(() -> {
      List<Integer> list = three();
      list.stream().forEach(n -> list.add(n));
    });
    fails(() -> {
      List<Integer> list = three();
      list.stream().forEach(n -> list.remove((Integer) 3));
    });
    fails(() -> {
      Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1));
      map.keySet().forEach(key -> map.put(2, 2));
    });
    fails(() -> {
      Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1));
      for (int key : map.keySet()) map.put(2, 2);
    });
    fails(() -> {
      TreeMap<Integer, Integer> map = new TreeMap<>(Map.of(1, 1, 2, 2, 3, 3));
      for (int key : map.descendingKeySet()) map.remove(key);
    });

    // A key that changes after it was put, as a reused Writable does.
    List<Integer> key = three();
    Map<List<Integer>, Integer> counts = new HashMap<>();
    TreeMap<List<Integer>, Integer> sorted = new TreeMap<>(Comparator.comparing(k -> k.get(0)));
    for (int i = 0; i < 40; i++) {
      key.set(0, i % 25);
      counts.merge(key, 1, Integer::sum);
      sorted.merge(key, 1, Integer::sum);
    }
    show(() -> all(counts.values(), sorted, new HashMap<>(counts), new HashSet<>(counts.keySet()).size()));
    key.set(0, 99);
    show(() -> all(counts.entrySet().removeIf(entry -> entry.getValue() == 1), counts.size(), counts.containsKey(key)));

    Map<String, Integer> map = new HashMap<>();
    show(() -> all(map.keySet() == map.keySet(), map.values().equals(map.values()), map.entrySet().equals(Set.of())));
    show(() -> all(IntStream.range(0, 9).parallel().boxed().collect(Collectors.toList()), three().parallelStream().reduce(0, Integer::sum)));
    show(() -> all(three().stream().collect(Collectors.toList()).getClass(), three().stream().collect(Collectors.toSet()).getClass()));
  }
}

/* expected output
java.lang.ClassCastException: class Mistakes$Plain cannot be cast to class java.lang.Comparable (Mistakes$Plain is in unnamed module of loader 'app'; java.lang.Comparable is in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class Mistakes$Plain cannot be cast to class java.lang.Comparable (Mistakes$Plain is in unnamed module of loader 'app'; java.lang.Comparable is in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class Mistakes$Plain cannot be cast to class java.lang.Comparable (Mistakes$Plain is in unnamed module of loader 'app'; java.lang.Comparable is in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class Mistakes$Plain cannot be cast to class java.lang.Comparable (Mistakes$Plain is in unnamed module of loader 'app'; java.lang.Comparable is in module java.base of loader 'bootstrap')
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.NullPointerException
class java.lang.ClassCastException
class java.lang.ClassCastException
class java.lang.ClassCastException
class java.lang.ClassCastException
class java.lang.ClassCastException
class java.lang.ClassCastException
class java.lang.ClassCastException
class java.lang.ClassCastException
java.lang.ArrayStoreException: arraycopy: element type mismatch: can not cast one of the elements of java.lang.Object[] to the type of the destination array, java.lang.String
java.lang.IndexOutOfBoundsException: toIndex = 10
java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
java.lang.IndexOutOfBoundsException: Index -1 out of bounds for length 3
java.lang.IndexOutOfBoundsException: Index: 3, Size: 3
java.util.NoSuchElementException
java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 3
java.util.NoSuchElementException
java.lang.IllegalArgumentException: Illegal Capacity: -1
java.util.NoSuchElementException
java.util.ConcurrentModificationException
java.util.ConcurrentModificationException
java.util.ConcurrentModificationException
java.util.ConcurrentModificationException
fine
java.util.ConcurrentModificationException
[[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], {[14, 2, 3]=40}, {[14, 2, 3]=1}, 1]
[true, 15, false]
[true, true, true]
[[0, 1, 2, 3, 4, 5, 6, 7, 8], 6]
[class java.util.ArrayList, class java.util.HashSet]
*/
