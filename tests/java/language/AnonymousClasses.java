import java.util.*;
import java.util.function.*;

/** Constructor arguments, initializers, captures and names. */
public class AnonymousClasses {
  abstract static class Greeter {
    final String early;

    Greeter(String word, long times) { early = word + times + greet(); }
    Greeter(Supplier<String> source) { early = source.get(); }

    abstract String greet();
  }

  static class BeforeSuper extends Greeter {
    BeforeSuper(String word) {
      super(new Supplier<>() {
        public String get() { return word + " before super"; }
      });
    }

    String greet() { return ""; }
  }

  static final Object STATIC = new Object() {};
  String label = "label";
  final Supplier<String> inField = new Supplier<String>() {
    String label = "own";

    public String get() { return label + " " + AnonymousClasses.this.label; }
  };

  public static void main(String[] args) {
    String captured = "captured".toUpperCase();
    Greeter greeter = new Greeter("hi", 2) {
      String late = "late";

      { late += "r"; }

      String greet() { return " " + captured + " " + late; }
    };
    System.out.println(greeter.early + "," + greeter.greet() + ", " + new BeforeSuper("made").early);
    System.out.println(new AnonymousClasses().inField.get());
    Map<String, List<Integer>> braces = new TreeMap<>(Comparator.reverseOrder()) {{
      put("a", new ArrayList<>() {{ add(1); add(size() + captured.length()); }});
      put(captured, List.of(size()));
    }};
    System.out.println(braces);
    var counter = new Object() {
      int count;

      int next() { return ++count; }
    };
    List.of(1, 2).forEach(n -> counter.count += n);
    System.out.println(counter.next());
    Function<Integer, Supplier<Object>> nested = new Function<>() {
      public Supplier<Object> apply(Integer n) {
        return () -> new Object() {
          public String toString() { return captured + n + counter.next(); }
        };
      }
    };
    System.out.println(nested.apply(7).get());
    for (Object o : List.of(STATIC, greeter, braces, braces.get("a"))) {
      System.out.println(
          o.getClass().getName() + " '" + o.getClass().getSimpleName() + "' " + o.getClass().getSuperclass().getName());
    }
  }
}

/* expected output
hi2 CAPTURED null, CAPTURED later, made before super
own label
{a=[1, 9], CAPTURED=[1]}
4
CAPTURED75
AnonymousClasses$1 '' java.lang.Object
AnonymousClasses$3 '' AnonymousClasses$Greeter
AnonymousClasses$4 '' java.util.TreeMap
AnonymousClasses$4$1 '' java.util.ArrayList
*/
