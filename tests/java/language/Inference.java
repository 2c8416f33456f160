import java.util.*;
import java.util.function.*;

/** Type arguments that come from arguments, targets, lambdas and nested calls. */
public class Inference {
  static class Pair<A, B> {
    final A first;
    final B second;

    Pair(A first, B second) { this.first = first; this.second = second; }

    static <A, B> Pair<A, B> of(A first, B second) { return new Pair<>(first, second); }
    <C> Pair<C, A> shift(Function<? super B, ? extends C> f) { return of(f.apply(second), first); }
  }

  static <T> T same(T value) { return value; }
  static <T> T either(T a, T b) { return a == null ? b : a; }
  static <T, C extends Collection<T>> C fill(Supplier<C> factory, T item) {
    C all = factory.get();
    all.add(item);
    return all;
  }
  static <A, B, C> Function<A, C> compose(Function<A, B> f, Function<B, C> g) { return a -> g.apply(f.apply(a)); }
  static <K, V extends Comparable<? super V>> K best(Map<K, V> map) {
    return Collections.max(map.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
  @SuppressWarnings("unchecked")
  static <T> T cast(Object value) { return (T) value; }
  static int total(List<? extends List<Integer>> lists) { return lists.size(); }

  public static void main(String[] args) {
    long widened = same(1);
    int unboxed = cast(2);
    String text = cast("t");
    System.out.println(
        widened + unboxed + text + (same(3) + same(4.5)) + same(same("ab")).length() + same(new int[2]).length);
    System.out.println(either(1, 2.5).intValue() + " " + either(null, "b").length() + " "
        + either("a", new StringBuilder()).charAt(0) + " "
        + either(new ArrayList<String>(), new HashSet<String>()).isEmpty());
    List<Number> numbers = Arrays.asList(1, 2);
    List<List<? extends Number>> lists = List.of(List.of(1), new ArrayList<>(), Collections.<Double>emptyList());
    Map<String, List<Pair<Integer, String>>> index = new HashMap<>();
    index.computeIfAbsent("k", key -> new ArrayList<>()).add(Pair.of(1, null));
    System.out.println(numbers + " " + lists
        + index.getOrDefault("k", Collections.emptyList()).get(0).first.compareTo(0)
        + total(Arrays.asList(new ArrayList<>(), same(new LinkedList<>()))));
    TreeSet<String> set = fill(TreeSet::new, "x");
    System.out.println(set.first() + fill(() -> new ArrayDeque<Integer>(), 1).peekLast() * 2);
    System.out.println(Pair.of("a", 12).shift(n -> n + "!").shift(String::isEmpty).second.length());
    Function<String, Boolean> even = compose(s -> s.length(), n -> n % 2 == 0);
    Supplier<Supplier<List<String>>> deferred = same(() -> () -> new ArrayList<>(set));
    System.out.println(even.apply("ab") + " " + compose((String s) -> s.split(","), parts -> parts[1]).apply("a,b")
        + deferred.get().get());
    System.out.println(best(Map.of("low", 1, "high", 9)).toUpperCase());
    System.out.println(Optional.of("5")
                           .map(Integer::parseInt)
                           .flatMap(n -> n > 1 ? Optional.of(n * 0.5) : Optional.empty())
                           .filter(d -> d > 2)
                           .orElseThrow(IllegalStateException::new)
        + 1);
    System.out.println(Optional.<List<String>>empty().orElseGet(ArrayList::new).size()
        + new ArrayList<>(index.keySet()).get(0).length());
    var mixed = new ArrayList<>(List.of(1, 2.0));
    var untyped = new ArrayList<>();
    untyped.add("anything");
    for (var number : mixed) System.out.print(number.intValue());
    for (var entry : new TreeMap<>(Map.of("a", new int[] {3})).entrySet())
      System.out.println(entry.getValue()[0] + " " + untyped);
  }
}

/* expected output
3t7.522
1 1 a true
[1, 2] [[1], [], []]12
x2
3
true b[x]
HIGH
3.5
1
123 [anything]
*/
