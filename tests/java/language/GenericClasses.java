import java.util.*;

/** Erasure, bridges, bounds, wildcards and raw types. */
@SuppressWarnings({"unchecked", "rawtypes"})
public class GenericClasses {
  static class Cell<T> {
    T value;
    T[] history = (T[]) new Object[1];

    void set(T value) { this.value = value; }
    T get() { return value; }
  }

  static class Counter extends Cell<Integer> {
    @Override void set(Integer value) { super.set(value * 2); }
    @Override Integer get() { return ++value; }
  }

  interface Sink<T> { String accept(T value); }
  static class Printer { public String accept(String value) { return "inherited " + value; } }
  static class Bridged extends Printer implements Sink<String> {}

  abstract static class Builder<B extends Builder<B>> {
    String text = "";

    B add(String word) { text += word; return (B) this; }
  }

  static class Loud extends Builder<Loud> {
    Loud shout() { return add("!"); }
  }

  abstract static class Stage<I, O> {
    class Context {
      final List<O> written = new ArrayList<>();

      void write(O value) { written.add(value); }
    }

    void map(I input, Context context) { context.write((O) input); }

    List<O> run(I input) {
      Context context = new Context();
      map(input, context);
      return context.written;
    }
  }

  static class Lengths extends Stage<String, Integer> {
    @Override void map(String input, Context context) { context.write(input.length()); }
  }

  static class RawOverride extends Stage {
    @Override void map(Object input, Stage.Context context) { context.write("raw " + input); }
  }

  static <T extends Number & Comparable<? super T>> double larger(T a, T b) {
    return (a.compareTo(b) > 0 ? a : b).doubleValue();
  }

  static <T> void copy(List<? super T> to, List<? extends T> from) {
    for (T item : from) to.add(item);
  }

  static <T> void rotate(List<T> list) { list.add(list.remove(0)); }

  public static void main(String[] args) {
    Cell<Integer> cell = new Counter();
    cell.set(4);
    cell.value += 1;
    cell.value++;
    Sink<String> sink = new Bridged();
    System.out.println(
        cell.get() + " " + sink.accept("x") + " " + new Loud().add("a").shout().add("b").text + " " + larger(1, 2));
    try {
      ((Cell) cell).set("text");
    } catch (ClassCastException e) {
      System.out.println("the bridge casts");
    }
    try {
      Integer[] history = cell.history;
    } catch (ClassCastException e) {
      System.out.println("the reader casts");
    }
    System.out.println(new Lengths().run("four").get(0) + 1 + " " + new RawOverride().run(1)
        + new Stage<String, Long>() {}.run("unchecked"));
    List<Number> numbers = new ArrayList<>();
    copy(numbers, List.of(1, 2));
    copy(numbers, Arrays.asList(3.5, 4L));
    List<? extends Number> unknown = numbers;
    rotate(unknown);
    Map<String, ? extends List<? extends Number>> nested = Map.of("k", unknown);
    for (Map.Entry<String, ? extends List<? extends Number>> entry : nested.entrySet()) {
      System.out.println(entry.getValue() + " " + entry.getValue().get(1).intValue());
    }
    List<String>[] buckets = new List[] {new ArrayList()};
    buckets[0].add("bucket");
    System.out.println(buckets[0].get(0).length() + " " + (buckets[0].getClass() == (Object) numbers.getClass()));
  }
}

/* expected output
11 inherited x a!b 2.0
the bridge casts
the reader casts
5 [raw 1][unchecked]
[2, 3.5, 4, 1] 3
6 true
*/
