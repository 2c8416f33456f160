import java.util.*;
import java.util.function.*;

/** Generated members, and the ways of replacing them. */
public class Records {
  record Point(int x, int y) implements Comparable<Point> {
    static final Point ORIGIN = new Point();

    Point() { this(0, 0); }

    public int compareTo(Point other) {
      return Integer.compare(x * x + y * y, other.x * other.x + other.y() * other.y());
    }
  }

  record Range(int low, int high) {
    Range {
      if (low == high) throw new IllegalArgumentException("empty at " + low);
      if (low > high) {
        int swapped = low;
        low = high;
        high = swapped;
      }
    }
  }

  record Name(String text) {
    Name(String text) { this.text = text.trim(); }

    @Override
    public String text() { return text.toUpperCase(); }
  }

  record Everything(boolean z, byte b, short s, char c, long l, float f, double d, String text) {}
  record Pair<A, B extends Number>(A first, B second) {}
  record Bag(String label, int... items) {}
  record Nothing() {}

  public static void main(String[] args) {
    Point point = new Point(3, -4);
    System.out.println(point + " " + point.equals(new Point(3, -4)) + " " + point.equals(null) + " "
        + point.equals(new Range(3, -4)) + " " + point.hashCode() + " " + Collections.min(List.of(point, Point.ORIGIN))
        + " " + (point instanceof Record));
    System.out.println(new Range(5, 1) + " " + new Name(" a ") + " " + new Name(" a ").text() + " " + new Nothing()
        + new Nothing().hashCode());
    try {
      new Range(2, 2);
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    DoubleFunction<Everything> make =
        d -> new Everything(true, (byte) -1, (short) 2, 'c', 1L << 40, (float) d, d, null);
    System.out.println(make.apply(0.1) + " " + make.apply(0.1).hashCode() + " "
        + make.apply(Double.NaN).equals(make.apply(Double.NaN)) + " " + make.apply(0.0).equals(make.apply(-0.0)));
    var pair = new Pair<>(new Pair<>("k", 1), 2.5);
    System.out.println(pair + " " + (pair.first().first().length() + pair.first().second() + pair.second()));
    System.out.println(new Bag("b", 1, 2).items().length + " " + new Bag("b").equals(new Bag("b")));
    BiFunction<Integer, Integer, Point> create = Point::new;
    ToIntFunction<Point> y = Point::y;
    Set<Point> set = new HashSet<>();
    for (int i = 0; i < 6; i++) set.add(create.apply(i % 3, i % 3 * 7));
    System.out.println(set + " " + y.applyAsInt(point));
  }
}

/* expected output
Point[x=3, y=-4] true false false 89 Point[x=0, y=0] true
Range[low=1, high=5] Name[text=a] A Nothing[]0
empty at 2
Everything[z=true, b=-1, s=2, c=c, l=1099511627776, f=0.1, d=0.1, text=null] 1943961115 true false
Pair[first=Pair[first=k, second=1], second=2.5] 4.5
2 false
[Point[x=0, y=0], Point[x=1, y=7], Point[x=2, y=14]] -4
*/
