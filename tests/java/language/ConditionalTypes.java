import java.util.*;
import java.util.function.*;

/** The type of `a ? b : c`. */
public class ConditionalTypes {
  static void show(Object... values) {
    for (Object value : values)
      System.out.print(value == null ? "null " : value + ":" + value.getClass().getSimpleName() + " ");
    System.out.println();
  }

  static <T> T same(T value) {
    return value;
  }

  public static void main(String[] args) {
    boolean yes = args.length == 0;
    int i = 66;
    byte b = 1;
    short s = 2;
    char c = 'A';
    Integer boxed = 3;
    Integer none = null;
    Double real = 4.0;
    Character letter = 'L';
    show(yes ? c : 0, yes ? c : i, yes ? c : 70000, !yes ? c : 66, yes ? letter : 0, yes ? c : b);
    show(yes ? b : s, yes ? b : 127, yes ? b : 128, yes ? i : 1L, yes ? 1L : 1f, yes ? boxed : real);
    show(yes ? none : boxed, yes ? null : 1, yes ? 1 : "one", yes ? true : 0, yes ? boxed : (Object) real,
        yes ? same(1) : 2.0);
    try {
      show(yes ? none : 0);
    } catch (NullPointerException e) {
      System.out.println("unboxed");
    }
    try {
      show(!yes ? 1 : yes ? null : 2);
    } catch (NullPointerException e) {
      System.out.println("unboxed the inner one");
    }
    long widened = yes ? boxed : null;
    List<String> list = yes ? new ArrayList<>() : Collections.emptyList();
    list.add("x");
    IntUnaryOperator step = yes ? n -> n + 1 : Math::abs;
    show(widened, list, step.applyAsInt(1), (yes ? new ArrayList<>(list) : new LinkedList<>(list)).get(0).length());
    show((yes ? "text" : new StringBuilder()).length(), (yes ? (Number) boxed : real).doubleValue(),
        (yes ? new int[2] : null).length);
    System.out.println(yes ? c : 0);
    System.out.println(yes ? c : i);
    System.out.println(i < 0 ? "negative" : i == 0 ? "zero" : (yes ? i > 9 : !yes) ? "large" : "small");
  }
}

/* expected output
A:Character 65:Integer 65:Integer B:Character L:Character 65:Integer 
1:Short 1:Byte 1:Integer 66:Long 1.0:Float 3.0:Double 
null null 1:Integer true:Boolean 3:Integer 1:Integer 
unboxed
unboxed the inner one
3:Long [x]:ArrayList 2:Integer 1:Integer 
4:Integer 3.0:Double 2:Integer 
A
65
large
*/
