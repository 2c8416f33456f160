import java.util.*;
import java.util.function.*;

/** When arguments are wrapped in an array, and that array's class. */
public class Varargs {
  static String objects(Object... all) {
    return all == null ? "null" : all.getClass().getSimpleName() + all.length;
  }

  @SafeVarargs
  static <T> String generic(T... all) {
    return all.getClass().getSimpleName() + all.length;
  }

  static <T> String erased(T value) {
    return generic(value, value);
  }

  static long sum(int first, long... rest) {
    long total = first;
    for (long value : rest) total += value;
    return total;
  }

  static String pick(Object... all) { return "objects"; }
  static String pick(String... all) { return "strings"; }
  static String pick(String a, String b) { return "two"; }

  static void clear(int... values) {
    values[0] = 0;
  }

  static class Row {
    final int width;

    Row(String... cells) {
      width = cells.length;
    }
  }

  static class EmptyRow extends Row {}

  enum Shape {
    POINT, LINE(1, 2);

    final int size;

    Shape(int... corners) {
      size = corners.length;
    }
  }

  public static void main(String[] args) {
    String[] two = {"a", "b"};
    System.out.println(List.of(objects(), objects((Object[]) null), objects((Object) null), objects(two),
        objects((Object) two), objects(two, two), objects(new int[3]), objects(new int[3][1]), objects(1, 'c', null)));
    System.out.println(List.of(generic(), generic("a"), generic(1, 2), generic(1, 2.0), generic(two),
        generic(new int[2]), generic(two, two), erased("a"), Varargs.<CharSequence>generic("a"), generic(List.of(1))));
    System.out.println(sum(1) + " " + sum(1, 2, 'a', (byte) 1, Integer.valueOf(4)) + " " + sum(1, new long[] {5}));
    System.out.println(pick() + " " + pick("a") + " " + pick("a", "b") + " " + pick("a", 1));
    int[] values = {7, 8};
    clear(values[1]);
    clear(values);
    System.out.println(Arrays.toString(values) + Arrays.asList(values).size() + Arrays.asList(two).size());
    System.out.println(
        new EmptyRow().width + " " + new Row("a", "b") {}.width + " " + Shape.POINT.size + " " + Shape.LINE.size);
    Supplier<String> zero = Varargs::objects;
    BiFunction<Integer, Integer, Long> pair = Varargs::sum;
    Function<String[], String> whole = Varargs::objects;
    Function<String, Row> row = Row::new;
    System.out.println(zero.get() + " " + pair.apply(1, 2) + " " + whole.apply(two) + " " + row.apply("a").width);
  }
}

/* expected output
[Object[]0, null, Object[]1, String[]2, Object[]1, Object[]2, Object[]1, int[][]3, Object[]3]
[Object[]0, String[]1, Integer[]2, Number[]2, String[]2, int[][]1, String[][]2, Object[]2, CharSequence[]1, List[]1]
1 105 6
strings strings two objects
[0, 8]12
0 2 0 2
Object[]0 3 String[]2 1
*/
