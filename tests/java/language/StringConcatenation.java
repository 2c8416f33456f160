import java.util.List;

/** How each kind of operand turns into text. */
public class StringConcatenation {
  static class Counter {
    int count;

    @Override
    public String toString() {
      return "#" + ++count;
    }
  }

  static <T> String around(T value) {
    return "<" + value + ">";
  }

  public static void main(String[] args) {
    int one = 1;
    char c = 'a';
    byte b = -1;
    short s = 2;
    String none = null;
    Object nothing = null;
    Integer noNumber = null;
    System.out.println(one + one + "x" + one + one + (one + one) + one * 2);
    System.out.println(c + one + "" + c + one + (char) (c + one) + (c + c) + +c);
    System.out.println("" + b + s + 3L * one + 0.1f * one + 0.1 * one + (one > 0) + -0.0 * one);
    System.out.println(none + none + nothing + noNumber + null + (none + one).length());
    Object silent = new Object() {
      @Override
      public String toString() {
        return null;
      }
    };
    Counter counter = new Counter();
    System.out.println(silent + " " + counter + counter + around(counter) + around('c') + around(null) + List.of(1, 2));
    char[] letters = {'h', 'i'};
    System.out.println(letters);
    System.out.println(
        ("" + letters).startsWith("[C@") + " " + ("" + new String[0][0]).startsWith("[[Ljava.lang.String;@"));
    String mixed = "é" + one + '中' + "😀" + (char) 0xFF + c;
    System.out.println(mixed + mixed.length() + " " + mixed.hashCode());
    String grown = "";
    for (int i = 0; i < 4; i++) grown += grown + i + ',';
    grown += one + one;
    grown += c + 1;
    System.out.println(grown = grown + (grown = "!") + grown);
    Character boxed = 'z';
    System.out.println(
        boxed + "" + (boxed + 1) + Long.MIN_VALUE * one + Integer.MIN_VALUE * one + (one > 0 ? 'y' : "n"));
  }
}

/* expected output
2x1122
98a1b19497
-1230.10.1true-0.0
nullnullnullnullnull5
null #1#2<#3><c><null>[1, 2]
hi
true true
é1中😀ÿa7 744109098
0,0,1,0,0,1,2,0,0,1,0,0,1,2,3,298!!
z123-9223372036854775808-2147483648y
*/
