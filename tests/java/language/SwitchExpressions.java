import java.util.*;
import java.util.function.*;

/** Arrows, yield, and the type of the result. */
public class SwitchExpressions {
  enum Size { SMALL, MEDIUM, LARGE }

  static final int FIELD = switch ("x".length()) {
    case 1 -> {
      int local = 20;
      yield local + 1;
    }
    default -> 0;
  };

  static int weight(Size size) {
    return switch (size) {
      case SMALL, MEDIUM -> 1;
      case LARGE -> 5;
    };
  }

  static String parse(String text) {
    return "<" + text + switch (text.length()) {
      case 0:
        System.out.print("empty ");
      case 1:
        try {
          yield Integer.parseInt(text);
        } catch (NumberFormatException e) {
          yield -1;
        } finally {
          System.out.print("finally ");
        }
      default:
        for (char c : text.toCharArray()) {
          switch (c) {
            case '!': yield 99;
            case ' ': continue;
            default: break;
          }
        }
        yield (switch (text) { case "ab" -> 2; default -> throw new IllegalStateException(text); }) * 2;
    } + ">";
  }

  public static void main(String[] args) {
    for (Size size : Size.values()) System.out.print(weight(size) + " ");
    System.out.println(FIELD);
    try {
      for (String text : List.of("", "7", "a !", "ab", "zz")) System.out.println(parse(text));
    } catch (IllegalStateException e) {
      System.out.println(e);
    }
    for (int n = 0; n < 3; n++) {
      var promoted = switch (n) { case 0 -> 1; case 1 -> 'a'; default -> 2.5f; };
      Object separate = switch (n) { case 0 -> 1; case 1 -> 'a'; default -> 2.5f; };
      var common = switch (n) { case 0 -> "text"; case 1 -> new StringBuilder("b"); default -> null; };
      List<String> list = switch (n) { case 0 -> new ArrayList<>(); default -> List.of("x"); };
      IntUnaryOperator op = switch (n) { case 0 -> x -> x + 1; default -> Math::negateExact; };
      byte narrow = switch (n) { case 0 -> 100; default -> -100; };
      System.out.println(
          promoted + " " + separate + " " + (common == null ? -1 : common.length()) + list + op.applyAsInt(narrow));
      int assigned;
      if (switch (n) { case 1 -> (assigned = 5) > 0; default -> false; }) System.out.println(assigned);
    }
    int x = 1;
    x += x + switch (x++) { case 1 -> x *= 10; default -> 0; } + x;
    System.out.println(x);
  }
}

/* expected output
1 1 5 21
empty finally <-1>
finally <77>
<a !99>
<ab4>
java.lang.IllegalStateException: zz
1.0 1 4[]101
97.0 a 1[x]100
5
2.5 2.5 -1[x]100
42
*/
