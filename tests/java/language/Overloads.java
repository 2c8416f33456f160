import java.io.Serializable;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;

/** Widening beats boxing, which beats varargs; then the most specific method wins. */
public class Overloads {
  static String f(int x) { return "int"; }
  static String f(long x) { return "long"; }
  static String f(double x) { return "double"; }
  static String f(Integer x) { return "Integer"; }
  static String f(Object x) { return "Object"; }

  static String g(float x) { return "float"; }
  static String g(Long x) { return "Long"; }
  static String g(char... x) { return "char..."; }

  static String h(Object x) { return "Object"; }
  static String h(CharSequence x) { return "CharSequence"; }
  static String h(String x) { return "String"; }

  static String k(Serializable x) { return "Serializable"; }
  static String k(Object[] x) { return "Object[]"; }
  static String k(Number x) { return "Number"; }

  static <T> String m(T x) { return "T"; }
  static <T extends Comparable<T>> String m(T x) { return "Comparable"; }
  static <T> String m(Collection<T> x) { return "Collection"; }
  static <T> String m(List<T> x) { return "List"; }
  static <T> String erased(T x) { return m(x) + h(x); }

  static String run(Runnable x) { return "Runnable"; }
  static String run(Callable<?> x) { return "Callable"; }
  static String make(IntSupplier x) { return "IntSupplier"; }
  static String make(Supplier<Integer> x) { return "Supplier"; }
  static String arity(Function<String, String> x) { return "one"; }
  static String arity(BinaryOperator<String> x) { return "two"; }
  static String key(ToIntFunction<String> x) { return "toInt"; }
  static String key(ToDoubleFunction<String> x) { return "toDouble"; }

  static class Base {
    String visit(Base other) { return "Base.Base"; }
    String take(int x) { return "Base.int"; }
  }

  static class Derived extends Base {
    String visit(Base other) { return "Derived.Base"; }
    String visit(Derived other) { return "Derived.Derived"; }
    String take(long x) { return "Derived.long"; }
    public boolean equals(Derived other) { return true; }
  }

  static void show(String... choices) {
    System.out.println(String.join(" ", choices));
  }

  public static void main(String[] args) {
    Short boxedShort = 1;
    show(f((byte) 1), f('c'), f(1L), f(1f), f(boxedShort), f((Integer) 1), f(true), f(null), f(boxedShort + 1));
    show(g(1L), g('c'), g((Long) 1L), g((Integer) 1), g(), g('a', 'b'));
    show(h(null), h(new StringBuilder()), h((Object) ""), h(1), h(args.length > 0 ? "" : new StringBuilder()));
    show(k(1), k('c'), k(new int[0]), k(args), k(new int[0][]));
    show(m(new Object()), m("s"), m(1), m(new HashSet<String>()), m(new ArrayList<>()), erased("s"));
    show(run(() -> {}), run(() -> 1), run(() -> f(1)), run(() -> System.out.println()),
        run(() -> { throw new Exception(); }));
    show(make(() -> 1), make(() -> Integer.valueOf(1)), arity(a -> a), arity((a, b) -> a), arity(String::concat));
    show(key(String::length), key((String s) -> 1.5), key((String s) -> 1));
    Derived derived = new Derived();
    Base base = derived;
    show(base.visit(derived), derived.visit(derived), derived.visit(base), derived.take(1), derived.take(1L));
    System.out.println(derived.equals(new Derived()) + " " + base.equals(new Derived()));
    System.out.println(
        new StringBuilder().append('a' + 1).append('a').append((byte) 1).append(1f).append(new char[] {'z'}));
    System.out.println(
        Math.max(1, 2L) + " " + Math.max(1L, 2f) + " " + Math.abs('a') + " " + Math.round(Long.MAX_VALUE));
  }
}

/* expected output
int int long double Object Integer Object Integer int
float float Long float char... char...
String CharSequence Object Object CharSequence
Number Serializable Serializable Object[] Object[]
T Comparable Comparable Collection List TObject
Runnable Callable Callable Runnable Callable
IntSupplier Supplier one two two
toInt toDouble toInt
Derived.Base Derived.Derived Derived.Base Base.int Derived.long
true false
98a11.0z
2 2.0 97 2147483647
*/
