import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

public class SharedCollections {
  static long state = 7;

  static int next(int bound) {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return (int) ((state >>> 33) % bound);
  }

  /** A digest of the iteration order as the map grows. A stride makes keys collide. */
  static int exercise(Map<Integer, Integer> map, int stride, boolean removes) {
    int digest = 0;
    for (int step = 0; step < 300; step++) {
      int key = next(400) * stride;
      switch (next(removes ? 6 : 4)) {
        case 0 -> map.put(key, step);
        case 1 -> map.merge(key, 1, Integer::sum);
        case 2 -> map.computeIfAbsent(key, k -> k + 1);
        case 3 -> map.putIfAbsent(key, step);
        case 4 -> map.remove(key);
        default -> map.computeIfPresent(key, (k, v) -> v % 2 == 0 ? null : v + 1);
      }
      if (step % 20 == 0) digest = digest * 31 + map.toString().hashCode();
    }
    return digest;
  }

  public static void main(String[] args) throws Exception {
    for (int stride : new int[] {1, 37, 1001, 16, 256}) {
      System.out.println(exercise(new ConcurrentHashMap<>(), stride, stride % 2 == 1) + " "
          + exercise(new ConcurrentHashMap<>(next(40)), stride, stride % 2 == 1));
    }
    Map<String, Integer> words = new HashMap<>();
    for (int i = 0; i < 30; i++) {
      words.put("w" + next(1000), i);
      System.out.print(new ConcurrentHashMap<>(words).toString().hashCode() % 100 + " ");
    }
    System.out.println();

    ConcurrentHashMap<String, Integer> shared = new ConcurrentHashMap<>(words);
    for (String key : shared.keySet()) {
      if (shared.get(key) > 5) shared.remove(key);
    }
    for (Map.Entry<String, Integer> entry : shared.entrySet()) entry.setValue(0);
    Runnable count = () -> {
      for (int i = 0; i < 4000; i++) shared.merge("total", 1, Integer::sum);
    };
    Thread other = new Thread(count);
    other.start();
    count.run();
    other.join();
    System.out.println(shared);

    List<String> list = new CopyOnWriteArrayList<>(new String[] {"a", "b"});
    for (String element : list) list.add(element + element);
    Queue<String> queue = new ConcurrentLinkedQueue<>(list);
    for (String element : queue) {
      if (element.startsWith("a")) queue.remove(element);
    }
    System.out.println(list + " " + queue);
  }
}

/* expected output
2132313645 -286680035
-1783964709 1050788664
-865739015 -1573900400
1031608616 -1132511276
333106374 913272921
-43 8 37 23 84 -27 -36 -45 -77 88 94 -87 23 98 76 -67 -91 10 -46 61 -54 44 45 86 95 16 24 32 -1 -73 
{w218=0, w375=0, total=8000, w129=0, w755=0, w437=0, w27=0}
[a, b, aa, bb] [b, bb]
*/
