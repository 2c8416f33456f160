import java.util.concurrent.TimeUnit;

/** Fall-through, scopes, and every type of selector. */
public class SwitchStatements {
  enum Color { RED, GREEN, BLUE }

  static String dense(int n) {
    String text = "";
    switch (n) {
      case -1: text += "a";
      case 0: text += "b"; break;
      default: text += "d";
      case 2: case 3: text += "c";
      case 5, 6:
    }
    return text + ".";
  }

  static int sparse(Integer n) {
    switch (n) {
      case Integer.MIN_VALUE: return 1;
      case 1000: return 2;
      case Integer.MAX_VALUE: return 3;
    }
    return 0;
  }

  static String text(String s) {
    switch (s) {
      case "Aa": return "first";
      case "BB": return "same hash";
      case "": case "中" + 1: return "odd";
      default: return "none";
    }
  }

  static String color(Color color) {
    String name = "other";
    switch (color) {
      case BLUE -> name = "blue";
      case RED -> {
        if (name != null) break;
        name = "never";
      }
    }
    return name;
  }

  public static void main(String[] args) {
    for (int n = -2; n < 8; n++) System.out.print(dense(n));
    System.out.println(" " + sparse(Integer.MIN_VALUE) + sparse(1000) + sparse(Integer.MAX_VALUE) + sparse(-1));
    for (String s : new String[] {"Aa", new String("BB"), "C#", "", "中1"}) System.out.print(text(s) + ",");
    for (Color color : Color.values()) System.out.print(color(color) + ",");
    for (Character c : new Character[] {'a', 'b', '中'}) {
      switch (c) {
        case 97:
          int shared = 1;
          System.out.print(shared);
          break;
        case '中':
          shared = 2;
          System.out.print(shared);
      }
    }
    byte b = -1;
    switch (b++) {
      case -1: System.out.print(" minus");
    }
    switch (b++) {}
    switch (TimeUnit.SECONDS) {
      case SECONDS -> System.out.println(" seconds " + b);
      default -> throw new AssertionError();
    }
    for (Runnable onNull : new Runnable[] {() -> sparse(null), () -> text(null), () -> color(null)}) {
      try {
        onNull.run();
      } catch (NullPointerException e) {
        System.out.println("null selector");
      }
    }
  }
}

/* expected output
dc.ab.b.dc.c.c.dc...dc. 1230
first,same hash,none,odd,odd,other,other,blue,12 minus seconds 1
null selector
null selector
null selector
*/
