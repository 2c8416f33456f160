/** Folding, interning, implicit narrowing, and constants that do not initialize their class. */
public class ConstantExpressions {
  static class Loud {
    static final int NUMBER = Later.BASE * 2;
    static final String TEXT = "n" + NUMBER + 'c' + 1.0f + true + 2L + (char) 65;
    static final Integer BOXED = 3;

    static {
      System.out.println("Loud initialized");
    }
  }

  interface Later {
    int BASE = (1 << 4) + 'a' % 7;
  }

  abstract static class Early {
    Early() {
      System.out.println(peek());
    }

    abstract String peek();
  }

  static class Fields extends Early {
    final int constant = 5;
    final int computed = "12345".length();

    String peek() {
      return constant + " " + computed;
    }
  }

  static int endless() {
    final boolean always = 1 < 2;
    int n = 0;
    while (always) {
      if (++n == 3) return n;
    }
  }

  public static void main(String[] args) {
    System.out.println(Loud.NUMBER + " " + Loud.TEXT);
    System.out.println(Loud.BOXED);
    new Fields();
    final String a = "a";
    String variable = "a";
    System.out.println((a + "b" == "ab") + " " + (variable + "b" == "ab") + " " + ((variable + "b").intern() == "ab")
        + " " + ((String) "a" + (true ? 1 : 2) == "a1") + " " + (new String(a) == a) + " " + (variable + "" == a));
    final int ten = 10;
    final var inferred = 20;
    byte b = ten * 12;
    char c = ten + 55;
    short s = 'a' + inferred;
    Byte boxedByte = ten;
    Character boxedChar = 66;
    System.out.println(b + " " + c + " " + s + " " + boxedByte + " " + boxedChar + " " + endless());
    System.out.println(Integer.MAX_VALUE + 1 + " " + Integer.MIN_VALUE / -1 + " " + Long.MIN_VALUE / -1 + " "
        + Long.MIN_VALUE % -1 + " " + (1 << 35) + " " + (1L << 35) + " " + (-1 >>> 28) + " " + (-1L >>> 60) + " "
        + -7 % 3 + " " + -7.5 % 2);
    System.out.println((byte) 200 + " " + (int) 1e20 + " " + (long) Float.NaN + " " + (int) (char) -1 + " "
        + (short) 1e10 + " " + (0.1f + 0.2f) + " " + (0.1 + 0.2) + " " + (0.1f + 0.2) + " " + 1 / -0.0 + " "
        + (0.0 == -0.0) + " " + (Double.NaN != Double.NaN));
    System.out.println(
        24 * 60 * 60 * 1000 * 1000 + " " + (16777217 == 16777216f) + " " + ('a' + 'b') + " " + (true ^ !false));
    switch (args.length + 44) {
      case Loud.NUMBER - ten: System.out.println("less"); break;
      case Loud.NUMBER: System.out.println("number"); break;
      default: System.out.println("other");
    }
    try {
      System.out.println(1 / 0);
    } catch (ArithmeticException e) {
      System.out.println(e.getMessage());
    }
  }
}

/* expected output
44 n44c1.0true2A
Loud initialized
3
5 0
true false true true false false
120 A 117 10 B 3
-2147483648 -2147483648 -9223372036854775808 0 8 34359738368 15 15 -1 -1.5
-56 2147483647 0 65535 -1 0.3 0.30000000000000004 0.30000000149011613 -Infinity true true
500654080 true 195 false
number
/ by zero
*/
