import java.util.*;

/** Which of several inherited methods runs. */
public class InterfaceDefaults {
  interface Named {
    String PREFIX = "the ";

    default String name() { return decorate("named"); }
    private String decorate(String word) { return PREFIX + word + twice("!"); }
    private static String twice(String text) { return text + text; }
    static Named of(String name) { return new Named() { public String name() { return name; } }; }
  }

  interface Left extends Named {
    default String name() { return "left of " + Named.super.name(); }
  }

  interface Right extends Named {}

  interface Other {
    default String name() { return "other"; }
  }

  interface Abstracted extends Named {
    String name();
    boolean equals(Object other);
  }

  static class Base {
    public String name() { return "class"; }
  }

  static class Diamond implements Right, Left, Named {}
  static class Plain implements Named {}
  static class Refined extends Plain implements Left {
    String viaSuper() { return super.name(); }
  }
  static class ClassWins extends Base implements Left, Other {}
  static class Both implements Left, Other {
    public String name() { return Left.super.name() + " and " + Other.super.name() + " " + PREFIX; }
  }

  abstract static class Partial implements Iterator<String> {
    String drain() { return hasNext() ? next() + drain() : ""; }
  }

  interface Source<T> {
    T get();
    default List<T> pair() { return List.of(get(), get()); }
  }

  interface TextSource extends Source<String> {
    default String get() { return "t"; }
  }

  public static void main(String[] args) {
    Abstracted lambda = () -> "lambda";
    for (Named named :
        List.of(new Plain(), new Diamond(), new Refined(), new ClassWins(), new Both(), Named.of("x"), lambda)) {
      System.out.println(named.name() + " " + named.equals(named) + " " + (named instanceof Left));
    }
    Source<String> source = new TextSource() {};
    System.out.println(new Refined().viaSuper() + source.pair());
    Partial partial = new Partial() {
      int left = 3;

      public boolean hasNext() { return left > 0; }
      public String next() { return "" + left--; }
    };
    System.out.println(partial.drain());
    try {
      partial.remove();
    } catch (UnsupportedOperationException e) {
      System.out.println(e);
    }
  }
}

/* expected output
the named!! true false
left of the named!! true true
left of the named!! true true
class true true
left of the named!! and other the  true true
x true false
lambda true false
the named!![t, t]
321
java.lang.UnsupportedOperationException: remove
*/
