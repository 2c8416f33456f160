import static support.Outcomes.*;

import java.util.*;
import java.util.function.*;

/** Sorts make Java's comparisons in Java's order, which shows when a comparator breaks its contract. */
public class Sorting {
  static Integer[] draw(Random random, int length, int shape) {
    Integer[] values = new Integer[length];
    for (int i = 0; i < length; i++) {
      values[i] = switch (shape) {
        case 0 -> random.nextInt(1000);
        case 1 -> random.nextInt(4);
        case 2 -> i % 97 + random.nextInt(2);
        case 3 -> random.nextInt(30) == 0 ? random.nextInt(length) : length - i;
        default -> i / 150 % 2 * 1000 + i % 150 * (1 + i / 300);
      };
    }
    return values;
  }

  static void run(String name, Comparator<Integer> order) {
    StringBuilder line = new StringBuilder(name);
    for (int length : new int[] {0, 1, 7, 31, 32, 33, 100, 700, 2000}) {
      int[] digest = {0};
      int violations = 0;
      for (int shape = 0; shape < 5; shape++) {
        Integer[] values = draw(new Random(length + shape), length, shape);
        try {
          Arrays.sort(values, (a, b) -> {
            digest[0] = 31 * digest[0] + 7 * a + b;
            return order.compare(a, b);
          });
          digest[0] += Arrays.hashCode(values);
        } catch (IllegalArgumentException e) {
          if (e.getMessage().equals("Comparison method violates its general contract!")) violations++;
        }
      }
      line.append(' ').append((short) digest[0]).append("!".repeat(violations));
    }
    System.out.println(line);
  }

  record Person(String name, int age, double height) {}

  public static void main(String[] args) {
    run("natural", Integer::compare);
    run("ties", Comparator.comparing(v -> v % 10));
    run("never equal", (a, b) -> a > b ? 1 : -1);
    run("never less", (a, b) -> a > b ? 1 : 0);
    run("truncated", (a, b) -> (int) (a / 7.0 - b / 7.0));
    run("overflow", (a, b) -> a * 123456789 - b * 123456789);
    Random coin = new Random(2);
    run("random", (a, b) -> coin.nextInt(3) - 1);

    double[] doubles = {3, Double.NaN, 0.0, -0.0, Double.NEGATIVE_INFINITY, -1};
    Arrays.sort(doubles);
    char[] letters = "mapreduce".toCharArray();
    Arrays.sort(letters, 2, 8);
    show(() -> all(doubles, letters, Arrays.binarySearch(doubles, 0.0), Arrays.binarySearch(doubles, 1)));
    show(() -> {
      Arrays.sort(new int[3], 2, 1);
      return null;
    });
    show(() -> {
      Arrays.sort(new String[3], 0, 4);
      return null;
    });

    List<Person> people = Arrays.asList(new Person("Cy", 30, 1.8), new Person("al", 25, 1.6), new Person(null, 30, 1.7));
    Consumer<Comparator<Person>> sort = order -> show(() -> people.stream().sorted(order).map(Person::name).toList());
    sort.accept(Comparator.comparingInt(Person::age).reversed().thenComparingDouble(Person::height));
    sort.accept(Comparator.comparing(Person::name, Comparator.nullsFirst(String.CASE_INSENSITIVE_ORDER)));
    sort.accept(Comparator.comparing(Person::name, Comparator.nullsLast(Comparator.<String>naturalOrder()).reversed()));
    sort.accept(Collections.reverseOrder(Comparator.comparingLong(p -> p.age)));
    List<Map.Entry<String, Integer>> entries = new ArrayList<>(new TreeMap<>(Map.of("a", 2, "b", 3, "c", 2)).entrySet());
    entries.sort(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey(Comparator.reverseOrder())));
    show(() -> entries);
  }
}

/* expected output
natural 5 1144 -11155 16316 -27313 -20911 -13884 9348 21565
ties 5 1144 -30660 32012 -18569 1012 -6090 -8021 -31476
never equal 5 1144 11169 -8412 -5854 10579 7303 -32000! 4508!
never less 5 1144 22100 -15027 -22324 12722 -1880 7427 -25226
truncated 5 1144 23295 -285 -29855 16592 -23490 -8087! 25920!!
overflow 5 1144 -18187 -4352 -3858 -21131 8341 -11226 -23456!
random 5 1144 14754 -1604 -385 2156 8107! 21866! -27289!
[[-Infinity, -1.0, -0.0, 0.0, 3.0, NaN], [m, a, c, d, e, p, r, u, e], 3, -5]
java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 4
[null, Cy, al]
[null, al, Cy]
[null, al, Cy]
[Cy, null, al]
[b=3, c=2, a=2]
*/
