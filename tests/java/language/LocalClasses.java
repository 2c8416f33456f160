import java.util.*;
import java.util.function.*;

/** Captured variables reach local classes through constructors, subclasses and lambdas. */
public class LocalClasses {
  String field = "field";
  final Supplier<String> fromConstructor;

  LocalClasses(long seed) {
    class Seeded implements Supplier<String> {
      public String get() { return field + seed; }
    }
    fromConstructor = new Seeded();
  }

  void chains(int first, double second) {
    String third = "third";
    class Base {
      final String built;

      Base() { this("default"); }
      Base(String label) { built = label + first; }

      Base again() { return new Base("again"); }
    }
    class Derived extends Base {
      String show() { return built + " " + second + " " + field; }

      class Member {
        String show() { return third + new Base().built; }
      }
    }
    class User {
      String use() { return new Derived().show(); }
    }
    Supplier<Base> reference = Base::new;
    Supplier<String> lambda = () -> new User().use();
    System.out.println(lambda.get() + " " + reference.get().again().built + " " + new Derived().new Member().show()
        + " " + new Base("anonymous") {
            String more() {
              return built + third;
            }
          }.more());
  }

  static <T> Iterator<T> repeat(T value, int times) {
    class Repeater implements Iterator<T> {
      int done;

      public boolean hasNext() { return done < times; }
      public T next() { done++; return value; }
    }
    return new Repeater();
  }

  public static void main(String[] args) {
    LocalClasses outer = new LocalClasses(1L << 40);
    System.out.println(outer.fromConstructor.get());
    outer.chains(1, 2.5);
    repeat("r", 2).forEachRemaining(System.out::print);
    List<Object> made = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      int square = i * i;
      class Item {
        public String toString() { return "item" + square; }
      }
      made.add(new Item());
    }
    int shadowed = 1;
    class Holder { int shadowed = 2; }
    class Item extends Holder {
      int depth(int n) { return n == 0 ? shadowed + args.length : new Item().depth(n - 1) + 1; }
    }
    interface Shape { int corners(); }
    enum Kind implements Shape { SQUARE; public int corners() { return 4; } }
    record Pair(Kind kind, int n) {}
    System.out.println(
        made + " " + new Item().depth(3) + " " + shadowed + " " + new Pair(Kind.SQUARE, Kind.SQUARE.corners()));
    System.out.println(
        made.get(0).getClass().getName() + " " + Item.class.getName() + " " + Item.class.getSimpleName());
  }
}

/* expected output
field1099511627776
default1 2.5 field again1 thirddefault1 anonymous1third
rr[item0, item1, item4] 5 1 Pair[kind=SQUARE, n=4]
LocalClasses$1Item LocalClasses$2Item Item
*/
