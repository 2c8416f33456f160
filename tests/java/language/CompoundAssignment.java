/** The hidden cast of `+=`, and targets that are evaluated once. */
public class CompoundAssignment {
  static int calls;
  static long total = 1;
  byte small = 127;
  String text;
  Integer boxed = 1;

  CompoundAssignment self() {
    calls++;
    return this;
  }

  public static void main(String[] args) {
    byte b = 100;
    b += 100;
    short s = -1;
    s >>>= 10;
    char c = 'a';
    c *= 1.1;
    int i = 7;
    i /= 2.5;
    i -= 0.5;
    i <<= 33L;
    long l = Long.MAX_VALUE - 5;
    l += 1f;
    float f = 1;
    f += 1e-9;
    System.out.println(b + " " + s + " " + c + " " + i + " " + l + " " + f);
    i = Integer.MAX_VALUE;
    i += 5L;
    c = 0;
    c--;
    b = -128;
    System.out.println(i + " " + (int) c + " " + b-- + " " + b + " " + ++b + " " + (b -= 1) + " " + (s %= 0.3));

    CompoundAssignment o = new CompoundAssignment();
    o.self().small++;
    o.self().small -= 1;
    o.self().text += null;
    o.self().text += 1 + 2;
    o.self().text += 'c';
    o.self().boxed <<= 4;
    o.self().total *= 2.5;
    System.out.println(
        o.small + " " + o.text + " " + o.self().boxed++ + " " + --o.boxed + " " + total++ + " " + total + " " + calls);

    int at = 0;
    int[] ints = {1, 2, 3};
    ints[at++] += 10;
    ints[at++]++;
    ints[at] *= ints[--at];
    byte[] bytes = {127};
    char[] chars = {'x'};
    double[] doubles = {1};
    long[] longs = {1};
    String[] strings = {null};
    Long[] boxes = {5L};
    System.out.println(ints[0] + " " + ints[1] + " " + ints[2] + " " + ++bytes[0] + " " + chars[0]++ + (chars[0] += 1)
        + " " + (doubles[0] /= 4) + " " + (longs[0] <<= 40) + " " + (strings[0] += 1.5f) + " " + (boxes[0] += 2) + " "
        + boxes[0]--);

    boolean flag = true;
    flag &= at > 5;
    flag |= at == 1;
    flag ^= flag;
    Object object = "a";
    object += "b";
    Character letter = 'a';
    letter++;
    Byte wrapped = 127;
    wrapped++;
    Double real = 1.0;
    real += 1;
    (i)++;
    (i) += 2;
    System.out.println(flag + " " + object + " " + letter + " " + wrapped + " " + real + " " + i);
  }
}

/* expected output
-56 -1 j 2 9223372036854775807 1.0
-2147483644 65535 -128 127 -128 127 0
127 nullnull3c 16 16 2 3 8
11 3 9 -128 xz 0.25 1099511627776 null1.5 7 7
false ab b -128 2.0 -2147483641
*/
