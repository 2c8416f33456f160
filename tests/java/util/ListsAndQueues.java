import static support.Outcomes.*;

import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.*;

/** Seeded operations on lists and queues, bad indexes and their messages included. */
public class ListsAndQueues {
  static Object listStep(List<Integer> list, Random random, int operation) {
    int index = random.nextInt(-1, list.size() + 2);
    Integer value = random.nextInt(40);
    switch (operation) {
      case 0: return list.add(value);
      case 1: list.add(index, value); return null;
      case 2: return list.addAll(index, List.of(value, 3, 4));
      case 3: return list.get(index);
      case 4: return list.set(index, value);
      case 5: return list.remove(index);
      case 6: return list.remove(value);
      case 7: return list.indexOf(value) + " " + list.lastIndexOf(value) + list.contains(value) + list.hashCode();
      case 8: return list.removeIf(v -> v % 20 == value) + " " + list.removeAll(Set.of(value));
      case 9: list.sort(Comparator.comparing(v -> v % 5)); return null;
      case 10: list.replaceAll(v -> (v + 1) % 40); return null;
      case 11: return list.subList(index, random.nextInt(list.size() + 2));
      case 12:
        List<Integer> window = list.subList(list.size() / 4, list.size() / 2);
        window.add(value);
        Collections.reverse(window);
        if (value < 4) window.clear();
        return window;
      case 13:
        ListIterator<Integer> cursor = list.listIterator(list.size() / 2);
        cursor.add(value);
        cursor.set(cursor.previous() + 1);
        cursor.next();
        if (value < 20) cursor.remove();
        return cursor.nextIndex();
      case 14: return list.getFirst() + " " + list.removeLast() + list.reversed();
      default:
        for (Integer element : list) {
          if (element.equals(value)) list.remove(element);
        }
        return list.toArray(new Integer[3]);
    }
  }

  /** One digest for each operation, which shows the one that went wrong. */
  static void runList(String name, List<Integer> list) {
    Random random = new Random(3);
    short[] digests = new short[16];
    for (int i = 0; i < 1500; i++) {
      int operation = random.nextInt(16);
      digests[operation] += i * outcome(() -> listStep(list, random, operation)).hashCode();
    }
    System.out.println(name + " " + list.hashCode() + " " + Arrays.toString(digests));
  }

  static Object queueStep(Queue<Integer> queue, Random random) {
    Integer value = random.nextInt(100);
    int operation = random.nextInt(queue instanceof Deque ? 16 : 10);
    Deque<Integer> deque = queue instanceof Deque<Integer> both ? both : null;
    switch (operation) {
      case 0, 1, 2, 3: return queue.offer(value);
      case 4: return queue.poll() + " " + queue.peek();
      case 5: return queue.remove() + " " + queue.element();
      case 6: return queue.remove(value) + " " + queue.addAll(List.of(value, value + 1));
      case 7: return queue.removeIf(v -> v % 50 == value);
      case 8:
        StringBuilder seen = new StringBuilder();
        for (Iterator<Integer> cursor = queue.iterator(); cursor.hasNext(); ) {
          int element = cursor.next();
          seen.append(element);
          if (element % 30 == value) cursor.remove();
        }
        return seen;
      case 9: return queue.toArray();
      case 10, 11: deque.push(value); return deque.peekLast();
      case 12: return deque.pollLast();
      case 13: return deque.removeLastOccurrence(value);
      case 14: return deque.descendingIterator().next();
      default: return deque.pop() + " " + deque.reversed();
    }
  }

  static void runQueue(String name, Queue<Integer> queue) {
    Random random = new Random(5);
    int digest = 0;
    for (int i = 0; i < 1500; i++) digest = 31 * digest + outcome(() -> queueStep(queue, random)).hashCode();
    System.out.println(name + " " + digest + " " + queue.toString().hashCode());
  }

  public static void main(String[] args) {
    runList("ArrayList", new ArrayList<>());
    runList("LinkedList", new LinkedList<>());
    runQueue("ArrayDeque", new ArrayDeque<>());
    runQueue("LinkedList", new LinkedList<>());
    runQueue("PriorityQueue", new PriorityQueue<>());
    runQueue("PriorityQueue with ties", new PriorityQueue<>(Comparator.comparing(v -> v / 10)));
    show(() -> new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2, 6, 3, 5, 0)));
    show(() -> new PriorityQueue<Integer>(0));
    show(() -> outcome(() -> new PriorityQueue<Object>().add(new Object())).split(":")[0]);
    show(() -> new ArrayDeque<String>().add(null));

    Stack<String> stack = new Stack<>();
    show(stack::pop);
    stack.addAll(List.of("a", "b", "c"));
    show(() -> new Object[] {stack.push("d"), stack.search("b"), stack.pop(), stack.peek(), stack.firstElement(), stack});
    show(() -> stack.get(3));
    show(() -> stack.elementAt(3));
    show(() -> stack.remove(5));
    show(() -> Collections.list(stack.elements()) + " " + stack.capacity());

    List<List<Integer>> fixed = List.of(Arrays.asList(1, 2, 3), List.of(1, 2, 3), List.of(1), Collections.emptyList(),
        Collections.singletonList(1), Collections.nCopies(2, 7), Collections.unmodifiableList(new ArrayList<>(List.of(1))),
        new CopyOnWriteArrayList<>(List.of(1, 2)));
    for (List<Integer> list : fixed) {
      System.out.println(outcome(() -> list.get(3)) + " | " + outcome(() -> list.set(0, 5)) + " | "
          + outcome(() -> list.add(1)) + " | " + outcome(() -> list.remove((Integer) 9)) + " | " + list);
    }
    show(() -> new ArrayList<String>().iterator().next());
    show(() -> {
      new ArrayList<>(List.of(1)).iterator().remove();
      return null;
    });
  }
}

/* expected output
ArrayList -625887048 [-27334, -16861, 13569, -8343, 29476, 16745, -27788, 18463, 31017, -7366, -31388, 7234, -1843, 19117, -18003, -31248]
LinkedList -625887048 [-27334, -16861, 13569, 10213, 4188, 28625, -27788, 18463, 31017, -7366, -31388, 7234, -1843, 19117, -18003, -11571]
ArrayDeque -1677833592 -10786769
LinkedList -1677833592 -10786769
PriorityQueue -276881521 -1256276946
PriorityQueue with ties 976734423 908542937
[0, 1, 2, 3, 4, 7, 6, 9, 5, 8]
java.lang.IllegalArgumentException
java.lang.ClassCastException
java.lang.NullPointerException
java.util.EmptyStackException
[d, 3, d, c, a, [a, b, c]]
java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 3
java.lang.ArrayIndexOutOfBoundsException: 3 >= 3
java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 5
[a, b, c] 10
java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3 | 1 | java.lang.UnsupportedOperationException | false | [5, 2, 3]
java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3 | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | [1, 2, 3]
java.lang.IndexOutOfBoundsException: Index: 3 Size: 1 | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | [1]
java.lang.IndexOutOfBoundsException: Index: 3 | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | false | []
java.lang.IndexOutOfBoundsException: Index: 3, Size: 1 | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | false | [1]
java.lang.IndexOutOfBoundsException: Index 3 out of bounds for length 2 | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | false | [7, 7]
java.lang.IndexOutOfBoundsException: Index 3 out of bounds for length 1 | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | java.lang.UnsupportedOperationException | [1]
java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 2 | 1 | true | false | [5, 2, 1]
java.util.NoSuchElementException
java.lang.IllegalStateException
*/
