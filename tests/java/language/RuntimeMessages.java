import java.util.*;

/** The messages of the exceptions that the language itself throws. */
public class RuntimeMessages {
  static class Cat {}

  interface Pet {}

  static void attempt(Runnable action) {
    try {
      action.run();
      System.out.println("no exception");
    } catch (RuntimeException e) {
      System.out.println(e);
    }
  }

  static void use(Object value) {}

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) {
    Object text = "text", number = 1, cat = new Cat(), objects = new Object[0], ints = new int[0];
    attempt(() -> use((Integer) text));
    attempt(() -> use((long) number));
    attempt(() -> use((Pet) cat));
    attempt(() -> use((String) cat));
    attempt(() -> use((Cat) text));
    attempt(() -> use((String[]) objects));
    attempt(() -> use((Object[]) ints));
    attempt(() -> use((Cat[]) objects));
    attempt(() -> use((Comparable<String> & Runnable) text));
    attempt(() -> use((Cat) null));
    List<String> polluted = (List) List.of(1);
    attempt(() -> use(polluted.get(0)));
    attempt(() -> use(polluted.get(0).length()));
    attempt(() -> { for (String s : polluted) use(s); });
    attempt(() -> polluted.forEach(s -> use(s)));
    attempt(() -> ((Comparable) text).compareTo(number));
    attempt(() -> use(args[0]));
    attempt(() -> (new long[2])[-1]++);
    attempt(() -> use(new int[args.length - 3]));
    attempt(() -> use(new int[0][args.length - 2]));
    attempt(() -> ((Object[]) new Cat[1])[0] = ints);
    attempt(() -> use(1L % args.length));
    attempt(() -> Integer.parseInt("1.5"));
    attempt(() -> "abc".substring(2, 1));
    attempt(() -> new ArrayList<>().get(0));
    attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
  }
}

/* expected output
java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Integer (java.lang.String and java.lang.Integer are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.Long (java.lang.Integer and java.lang.Long are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class RuntimeMessages$Cat cannot be cast to class RuntimeMessages$Pet (RuntimeMessages$Cat and RuntimeMessages$Pet are in unnamed module of loader 'app')
java.lang.ClassCastException: class RuntimeMessages$Cat cannot be cast to class java.lang.String (RuntimeMessages$Cat is in unnamed module of loader 'app'; java.lang.String is in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class java.lang.String cannot be cast to class RuntimeMessages$Cat (java.lang.String is in module java.base of loader 'bootstrap'; RuntimeMessages$Cat is in unnamed module of loader 'app')
java.lang.ClassCastException: class [Ljava.lang.Object; cannot be cast to class [Ljava.lang.String; ([Ljava.lang.Object; and [Ljava.lang.String; are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class [I cannot be cast to class [Ljava.lang.Object; ([I and [Ljava.lang.Object; are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class [Ljava.lang.Object; cannot be cast to class [LRuntimeMessages$Cat; ([Ljava.lang.Object; is in module java.base of loader 'bootstrap'; [LRuntimeMessages$Cat; is in unnamed module of loader 'app')
java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Runnable (java.lang.String and java.lang.Runnable are in module java.base of loader 'bootstrap')
no exception
no exception
java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
java.lang.ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0
java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 2
java.lang.NegativeArraySizeException: -3
java.lang.NegativeArraySizeException: -2
java.lang.ArrayStoreException: [I
java.lang.ArithmeticException: / by zero
java.lang.NumberFormatException: For input string: "1.5"
java.lang.StringIndexOutOfBoundsException: Range [2, 1) out of bounds for length 3
java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0
java.lang.ArithmeticException: integer overflow
*/
