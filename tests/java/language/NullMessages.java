import java.util.*;

/** A NullPointerException says what was attempted and what was null. */
public class NullMessages {
  static String text;
  static int[] ints;
  static long[][] grid = new long[2][];
  static Integer boxed;
  static int one = 1;
  static NullMessages instance = new NullMessages();
  static Map<String, Integer> counts = new HashMap<>();
  static List<String> list;
  static RuntimeException failure;

  NullMessages next;
  Object[] items;
  double weight;

  class Inner {
    int read() { return items.length; }
  }

  static NullMessages find(String key, int[] at, List<String> in) { return null; }

  void fromThis() { next.weight = 1; }

  static void use(Object value) {}

  static void attempt(Runnable action) {
    try {
      action.run();
    } catch (NullPointerException e) {
      System.out.println(e.getMessage());
    }
  }

  public static void main(String[] args) {
    attempt(() -> text.length());
    attempt(() -> text.regionMatches(true, 0, "", 0, 0));
    attempt(() -> list.add("a"));
    attempt(() -> use(ints.length));
    attempt(() -> use(ints[0]));
    attempt(() -> ints[0] = 1);
    attempt(() -> use(grid[1][0]));
    attempt(() -> grid[one][0] = 1);
    attempt(() -> use(instance.items[0]));
    attempt(() -> use(instance.next.next));
    attempt(() -> instance.fromThis());
    attempt(() -> instance.new Inner().read());
    attempt(() -> use(find("", null, null).weight));
    attempt(() -> use(boxed + 1));
    attempt(() -> use(counts.get("a") + 1));
    attempt(() -> { for (String s : list) use(s); });
    attempt(() -> { throw failure; });
    attempt(() -> { synchronized (text) { use(1); } });
    attempt(() -> ((String) null).trim());
    attempt(() -> instance.next.new Inner());
    attempt(() -> { Runnable bound = text::length; });
    attempt(() -> { throw new NullPointerException(); });
  }
}

/* expected output
Cannot invoke "String.length()" because "NullMessages.text" is null
Cannot invoke "String.regionMatches(boolean, int, String, int, int)" because "NullMessages.text" is null
Cannot invoke "java.util.List.add(Object)" because "NullMessages.list" is null
Cannot read the array length because "NullMessages.ints" is null
Cannot load from int array because "NullMessages.ints" is null
Cannot store to int array because "NullMessages.ints" is null
Cannot load from long array because "NullMessages.grid[1]" is null
Cannot store to long array because "NullMessages.grid[NullMessages.one]" is null
Cannot load from object array because "NullMessages.instance.items" is null
Cannot read field "next" because "NullMessages.instance.next" is null
Cannot assign field "weight" because "this.next" is null
Cannot read the array length because "this.this$0.items" is null
Cannot read field "weight" because the return value of "NullMessages.find(String, int[], java.util.List)" is null
Cannot invoke "java.lang.Integer.intValue()" because "NullMessages.boxed" is null
Cannot invoke "java.lang.Integer.intValue()" because the return value of "java.util.Map.get(Object)" is null
Cannot invoke "java.util.List.iterator()" because "NullMessages.list" is null
Cannot throw exception because "NullMessages.failure" is null
Cannot enter synchronized block because "NullMessages.text" is null
Cannot invoke "String.trim()" because "null" is null
null
null
null
*/
