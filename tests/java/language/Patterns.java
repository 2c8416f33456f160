import java.util.*;

/** Where an instanceof binding is in scope, and sealed hierarchies. */
public class Patterns {
  sealed interface Shape permits Circle, Square, Open {}
  record Circle(double radius) implements Shape {}
  static final class Square implements Shape { int side = 3; }
  static non-sealed class Open implements Shape {}

  static String s = "field";
  static boolean inInitializer = (Object) s instanceof String text && text.length() == 5;

  static String describe(Object o) {
    if (o instanceof Circle c && c.radius() > 1) return "large " + c;
    else if (o instanceof Square c) return "square " + c.side;
    if (o instanceof int[] ints && ints.length > 0) return "ints " + ints[0];
    if (o instanceof final List<?> list && !list.isEmpty() && list.get(0) instanceof Number n)
      return "list " + n.intValue();
    if (!(o instanceof String s) || s.isEmpty()) return s + (o instanceof Shape);
    s += "!";
    return s;
  }

  static int unwrap(Object o) {
    while (!(o instanceof Integer n)) o = ((Optional<?>) o).get();
    return n;
  }

  static int calls;

  static Object next() {
    return ++calls < 4 ? "call" + calls : null;
  }

  public static void main(String[] args) {
    Object[] all = {
        new Circle(2), new Circle(1), new Square(), new Open(){}, new int[] {4}, List.of(5.5), "", "text", null};
    for (Object o : all) System.out.println(describe(o));
    System.out.println(unwrap(Optional.of(Optional.of(8))) + " " + inInitializer);
    List<Runnable> later = new ArrayList<>();
    for (; next() instanceof String text; System.out.print(text.length()))
      later.add(() -> System.out.print(" " + text));
    later.forEach(Runnable::run);
    Object value = 7L;
    System.out.println(!(value instanceof Long big) ? s : " " + (big + 1) + " " + calls);
    if (value instanceof Long old && (value = "changed") != null) System.out.println(old + " " + value);
    Collection<String> words = new ArrayList<>(List.of("typed"));
    if (words instanceof List<String> list) System.out.println(list.get(0).length());
  }
}

/* expected output
large Circle[radius=2.0]
fieldtrue
square 3
fieldtrue
ints 4
list 5
fieldfalse
text!
fieldfalse
8 true
555 call1 call2 call3 8 4
7 changed
5
*/
