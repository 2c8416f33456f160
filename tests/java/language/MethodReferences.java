import java.util.*;
import java.util.function.*;

/** Static, bound, unbound, super, constructor and array references. */
public class MethodReferences {
  static class Base {
    String name() { return "base"; }
  }

  static class Derived extends Base {
    String name() { return "derived"; }
    private String hidden(long n) { return "hidden" + n; }

    class Part {
      public String toString() { return "part of " + name(); }
    }

    List<Supplier<Object>> references() {
      return List.of(this::name, super::name, Part::new, Derived.this::name);
    }
  }

  static int evaluations;

  static String receiver() { return "receiver" + ++evaluations; }
  static <T> List<T> twice(T value) { return List.of(value, value); }
  static <T, R> R apply(T value, Function<? super T, ? extends R> function) { return function.apply(value); }

  public static void main(String[] args) {
    Derived derived = new Derived();
    for (Supplier<Object> reference : derived.references()) System.out.println(reference.get());
    Function<Base, String> virtual = Base::name;
    BiFunction<Derived, Integer, Object> adapted = Derived::hidden;
    Supplier<String> bound = receiver()::toUpperCase;
    System.out.println(
        virtual.apply(derived) + " " + adapted.apply(derived, 3) + " " + bound.get() + bound.get() + evaluations);
    String text = "before";
    IntSupplier length = text::length;
    text = "";
    IntBinaryOperator intMax = Math::max;
    BinaryOperator<Double> doubleMax = Math::max;
    ToDoubleFunction<String> widened = Integer::parseInt;
    Function<Character, String> ofChar = String::valueOf;
    Function<char[], String> ofChars = String::new;
    Comparator<Integer> unbound = Integer::compareTo;
    System.out.println(length.getAsInt() + " " + intMax.applyAsInt(1, 2) + " " + doubleMax.apply(1.0, 2.0) + " "
        + widened.applyAsDouble("7") + " " + ofChar.apply('c') + ofChars.apply(new char[] {'d'})
        + unbound.compare(1, 2));
    Supplier<List<String>> empty = ArrayList::new;
    Function<Collection<String>, Set<String>> copy = TreeSet<String>::new;
    IntFunction<int[][]> rows = int[][]::new;
    Function<Integer, String[]> strings = String[]::new;
    UnaryOperator<int[]> cloner = int[]::clone;
    Function<String, List<String>> generic = MethodReferences::<String>twice;
    System.out.println(empty.get() + " " + copy.apply(generic.apply("g")) + rows.apply(2).length
        + strings.apply(3).length + cloner.apply(new int[4]).length);
    System.out.println(apply("abc", String::length) + apply(List.of(1), List::size) + " "
        + apply(1, MethodReferences::twice).get(0) * 2 + apply(Map.entry("k", 2), Map.Entry::getKey).length()
        + apply(derived, Object::getClass).getSimpleName() + apply("s", String.class ::isInstance));
    Consumer<Object> print = System.out::println;
    print.accept("printed");
  }
}

/* expected output
derived
base
part of derived
derived
derived hidden3 RECEIVER1RECEIVER11
6 2 2.0 7.0 cd-1
[] [g]234
4 21Derivedtrue
printed
*/
