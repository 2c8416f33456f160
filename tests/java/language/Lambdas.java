import java.io.*;
import java.util.*;
import java.util.function.*;

/** Capture, `this`, nesting and target types. */
public class Lambdas {
  interface Parser<T, E extends Exception> {
    T parse(String text) throws E;
  }

  interface Counter {
    int next();

    default Counter doubled() { return () -> next() * 2; }
  }

  static final IntUnaryOperator FACTORIAL = n -> n < 2 ? 1 : n * Lambdas.FACTORIAL.applyAsInt(n - 1);
  int count;
  final Counter counter = () -> ++count;
  final Supplier<String> built;

  Lambdas(String word) {
    this(() -> word + "!");
  }

  Lambdas(Supplier<String> source) {
    built = () -> source.get() + this.count + toString();
  }

  @Override
  public String toString() { return "self"; }

  static <T, E extends Exception> T parse(String text, Parser<T, E> parser) throws E {
    return parser.parse(text);
  }

  static Runnable constant() { return () -> {}; }

  public static void main(String[] args) {
    Lambdas self = new Lambdas("word");
    System.out.println(
        self.counter.doubled().doubled().next() + " " + self.built.get() + " " + FACTORIAL.applyAsInt(10));
    List<Supplier<String>> captured = new ArrayList<>();
    for (char c : "ab".toCharArray()) {
      long wide = c * 100_000_000L;
      double real;
      real = c / 2.0;
      captured.add(() -> c + " " + wide + " " + real);
    }
    captured.forEach(each -> System.out.println(each.get()));
    Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * 100 + b * 10 + c;
    BinaryOperator<Integer> declared = (final Integer a, Integer b) -> a - b;
    BiFunction<String, Integer, Character> inferred = (var text, var at) -> text.charAt(at);
    System.out.println(curried.apply(1).apply(2).applyAsInt(3) + " " + declared.andThen(n -> n * 1.5).apply(5, 2)
        + inferred.apply("xy", 1));
    LongSupplier widens = () -> 'a';
    Supplier<Byte> narrows = () -> 1;
    Consumer<List<String>> discards = list -> list.add("discarded");
    Comparator<? super String> wildcard = (a, b) -> b.length() - a.length();
    List<String> list = new ArrayList<>(List.of("a"));
    discards.accept(list);
    list.sort(wildcard);
    Object cast = (Supplier<String> & Serializable) () -> "cast";
    System.out.println(
        widens.getAsLong() + " " + narrows.get() + list + (cast instanceof Serializable) + ((Supplier<?>) cast).get());
    int length = parse("abc", text -> {
      for (int i = 0; ; i++) {
        try {
          if (text.charAt(i) == '!') return -1;
        } catch (IndexOutOfBoundsException e) {
          return i;
        }
      }
    });
    try {
      parse("x", text -> { throw new IOException(text + length); });
    } catch (IOException e) {
      System.out.println(e + " " + (constant() == constant()));
    }
  }
}

/* expected output
4 word!1self 3628800
a 9700000000 48.5
b 9800000000 49.0
123 4.5y
97 1[discarded, a]truecast
java.io.IOException: x3 true
*/
