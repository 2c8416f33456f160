import java.util.*;

/** Caches, identity, and the places where boxes open and close. */
public class Boxing {
  static long twice(long value) {
    return value * 2;
  }

  static <T extends Integer> int next(T value) {
    return value + 1;
  }

  static Double half(int value) {
    return value / 2.0;
  }

  public static void main(String[] args) {
    for (int n : new int[] {-129, -128, 127, 128}) {
      Integer a = n, b = n;
      Long c = (long) n, d = (long) n;
      Short e = (short) n, f = (short) n;
      Character g = (char) n, h = (char) n;
      Double x = (double) n, y = (double) n;
      System.out.println((a == b) + " " + (c == d) + " " + (e == f) + " " + (g == h) + " " + (x == y) + " " + (a == n)
          + " " + (a <= b) + " " + a.equals(c) + " " + c.equals(n) + " " + (c == n) + " " + (x == n));
    }
    Integer count = 1000;
    Integer before = count++;
    Boolean yes = count > before;
    if (yes && !Boolean.FALSE)
      System.out.println(before + " " + count + " " + (yes == Boolean.TRUE) + " " + -count + " " + ~count);
    System.out.println(twice(count) + " " + next(4) + " " + half(3) + " " + new int[count].length + " "
        + "abc".charAt(before - 999));
    List<Integer> list = new ArrayList<>(List.of(5, 0, 1, 2));
    list.remove(1);
    list.remove((Integer) 1);
    list.remove(list.get(1));
    for (double value : list) System.out.println(value);
    Map<Long, String> names = new HashMap<>();
    names.put(1L, "one");
    Set<Short> shorts = new HashSet<>();
    for (short i = 0; i < 3; i++) {
      shorts.add(i);
      shorts.remove(i - 1);
    }
    System.out.println(names.get(1) + " " + names.get(1L) + " " + shorts);
    for (Object value : new Object[] {1, 1L, 1f, 1d, 'c', true, (byte) 1, (short) 1, 'a' + 1}) {
      System.out.print(value.getClass().getSimpleName() + " ");
    }
    Double nan = Double.NaN, zero = 0.0;
    System.out.println(
        nan.equals(nan) + " " + (nan == nan) + " " + (nan == +nan) + " " + zero.equals(-0.0) + " " + (zero == -0.0));
    Map<String, Integer> counts = new TreeMap<>();
    for (String word : "a b a".split(" ")) counts.put(word, counts.containsKey(word) ? counts.get(word) + 1 : 1);
    try {
      counts.put("c", counts.get("c") + 1);
    } catch (NullPointerException e) {
      System.out.println(counts);
    }
  }
}

/* expected output
false false false false false true true false false true true
true true true false false true true false false true true
true true true true false true true false false true true
false false false false false true true false false true true
1000 1001 true -1001 -1002
2002 5 1.5 1001 b
5.0
null one [0, 1, 2]
Integer Long Float Double Character Boolean Byte Short Integer true true false false true
{a=2, b=1}
*/
