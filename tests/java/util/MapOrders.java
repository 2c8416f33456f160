import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;

/** Seeded operations on each map, with the whole iteration order in the digest. */
public class MapOrders {
  /** Many keys share a hash, so crowded bins are ordered by compareTo. */
  record Colliding(int id) implements Comparable<Colliding> {
    public int hashCode() {
      return id % 7 * 64 + id % 2;
    }

    public int compareTo(Colliding other) {
      return Integer.compare(id, other.id);
    }
  }

  static Object step(Map<Object, Integer> map, Random random, IntFunction<Object> keys, int range) {
    Object key = keys.apply(random.nextInt(range));
    int value = random.nextInt(100);
    switch (random.nextInt(20)) {
      case 0, 1, 2, 3: return map.put(key, value);
      case 4: return map.putIfAbsent(key, value);
      case 5, 6: return map.merge(key, value, (a, b) -> (a + b) % 9 == 0 ? null : a + b);
      case 7: return map.computeIfAbsent(key, k -> value < 10 ? null : value);
      case 8: return map.compute(key, (k, v) -> value < 20 ? null : value);
      case 9: return map.computeIfPresent(key, (k, v) -> value < 30 ? null : v + 1);
      case 10, 11: return map.remove(key);
      case 12: return map.get(key) + " " + map.containsKey(key) + map.containsValue(value);
      case 13: return map.getOrDefault(key, -1);
      case 14: return map.replace(key, value) + " " + map.remove(key, value / 2 * 2);
      case 15: return value < 10 && map.values().removeIf(v -> v % 10 == value);
      case 16: return map.keySet().remove(key);
      case 17:
        Map<Object, Integer> batch = new LinkedHashMap<>();
        for (int i = 0; i < (value < 5 ? 30 : 2); i++) batch.put(keys.apply(random.nextInt(range)), i);
        map.putAll(batch);
        return null;
      case 18:
        if (value < 2) map.clear();
        if (value > 95) map.replaceAll((k, v) -> v + 1);
        return null;
      default:
        Iterator<Map.Entry<Object, Integer>> entries = map.entrySet().iterator();
        for (int i = 0; i < value % 10 && entries.hasNext(); i++) {
          entries.next().setValue(i);
          if (i == 4) entries.remove();
        }
        return map.size();
    }
  }

  static void run(String name, IntFunction<Map<Object, Integer>> maker, UnaryOperator<Map<Object, Integer>> copier) {
    List<IntFunction<Object>> kinds = List.of(i -> "word" + i, i -> i * 31, i -> (long) i << 6, Colliding::new);
    StringBuilder line = new StringBuilder(name);
    for (IntFunction<Object> keys : kinds) {
      int digest = 0;
      for (int seed = 0; seed < 3; seed++) {
        Random random = new Random(seed);
        Map<Object, Integer> map = maker.apply(seed * seed * 5);
        for (int i = 0; i < 600; i++) {
          digest = 31 * digest + Objects.hashCode(step(map, random, keys, 30 + 110 * seed));
          if (i % 10 == 0) digest = 31 * digest + new ArrayList<>(map.keySet()).hashCode();
          if (i % 250 == 249) map = copier.apply(map);
        }
        StringBuilder visited = new StringBuilder();
        map.forEach((k, v) -> visited.append(k));
        digest += map.toString().hashCode() + map.hashCode() + visited.toString().hashCode();
      }
      line.append(' ').append(digest);
    }
    System.out.println(line);
  }

  public static void main(String[] args) {
    run("HashMap", n -> new HashMap<>(), HashMap::new);
    run("sized HashMap", HashMap::new, m -> (Map<Object, Integer>) ((HashMap<Object, Integer>) m).clone());
    run("dense HashMap", n -> new HashMap<>(n, 3f), m -> m);
    run("LinkedHashMap", n -> new LinkedHashMap<>(), LinkedHashMap::new);
    run("cache", n -> new LinkedHashMap<>(16, 0.75f, true) {
      protected boolean removeEldestEntry(Map.Entry<Object, Integer> eldest) {
        return size() > 40;
      }
    }, m -> m);
    run("TreeMap", n -> new TreeMap<>(), TreeMap::new);
    run("Hashtable", n -> new Hashtable<>(), Hashtable::new);
    run("sized Hashtable", Hashtable::new, m -> (Map<Object, Integer>) ((Hashtable<Object, Integer>) m).clone());
    run("ConcurrentHashMap", n -> new ConcurrentHashMap<>(), ConcurrentHashMap::new);
    run("sized ConcurrentHashMap", ConcurrentHashMap::new, m -> m);

    List<String> words = Arrays.asList("the quick brown fox jumps over a lazy dog and runs far away home".split(" "));
    System.out.println(new HashSet<>(words));
    System.out.println(new HashSet<>(words.subList(0, 5)));
    Properties properties = new Properties();
    for (String word : words) properties.setProperty(word, "" + word.length());
    System.out.println(properties + "\n" + properties.stringPropertyNames());
    System.out.println(Collections.list(properties.propertyNames()));
    Map<Object, String> mixed = new HashMap<>();
    for (Object key : new Object[] {1.5, 2f, 'c', true, null, -1L, -7, List.of(1, 2), (byte) 3}) mixed.put(key, "");
    System.out.println(mixed.keySet());
  }
}

/* expected output
HashMap -655995985 -357145270 -339011923 1944641032
sized HashMap 134426411 -957858235 -1995395077 1944641032
dense HashMap 1839047229 657347498 -1301291207 -879824114
LinkedHashMap -805617720 -299288290 773294738 1052996104
cache -1774539113 1344449303 1551515002 -149635781
TreeMap -646367538 390135793 1794023668 836180137
Hashtable -2028143544 -574577376 -1733439983 -1805550862
sized Hashtable 1523562065 1604468493 1360821234 1953194354
ConcurrentHashMap 1805831627 -733956050 -824507069 755332502
sized ConcurrentHashMap -424253948 1553511696 1142726604 -128485051
[over, a, quick, away, lazy, jumps, brown, fox, home, the, and, far, dog, runs]
[the, quick, jumps, brown, fox]
{over=4, a=1, quick=5, away=4, lazy=4, jumps=5, brown=5, fox=3, home=4, the=3, and=3, far=3, dog=3, runs=4}
[over, a, quick, away, lazy, jumps, brown, fox, home, the, and, far, dog, runs]
[lazy, fox, quick, runs, far, and, away, over, dog, the, home, brown, a, jumps]
[2.0, null, -1, [1, 2], c, 3, -7, 1.5, true]
*/
