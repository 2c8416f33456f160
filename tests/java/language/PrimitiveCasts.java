/** Every narrowing and widening conversion. */
public class PrimitiveCasts {
  static double widen(long value) {
    return value;
  }

  public static void main(String[] args) {
    for (double d : new double[] {0.9, -1.9, 200.5, 70000.7, 3e9, -3e9, 1e19, -1e19, 1e300, Double.NaN}) {
      float f = (float) d;
      System.out.println((byte) d + " " + (short) d + " " + (int) (char) d + " " + (int) d + " " + (long) d + " " + f
          + " " + (byte) f + " " + (int) (char) f + " " + (int) f + " " + (long) f + " " + (double) f);
    }
    for (long l : new long[] {-1, 128, 32768, 65536 + 65, 1L << 31, (1L << 53) + 1, Long.MIN_VALUE}) {
      int i = (int) l;
      System.out.println((byte) l + " " + (short) l + " " + (int) (char) l + " " + i + " " + (long) i + " " + (float) l
          + " " + widen(l) + " " + (byte) i + " " + (short) (char) i + " " + (int) (char) (byte) i + " "
          + (int) (char) (short) i);
    }
    char c = 'a';
    long fromChar = c;
    float floatFromChar = c;
    System.out.println(
        fromChar + " " + floatFromChar + " " + widen(c) + " " + (char) (c + 1) + " " + (c + 1) + " " + (byte) c);
    Object boxed = 65;
    Integer integer = 66;
    Character letter = 'C';
    System.out.println(
        (int) boxed + " " + (long) integer + " " + (double) integer + " " + (int) letter + " " + (char) (int) boxed);
    Comparable<Integer> comparable = 5;
    Number number = 2.5;
    System.out.println((int) comparable + (double) number + " " + (Object) 1.5f + " " + (Number) 3L);
    int a = 5;
    System.out.println((a) - 1 + " " + (int) -2.5 + " " + (long) +a + " " + (args.length) + 1 + " " + (byte) ~a * 2);
  }
}

/* expected output
0 0 0 0 0 0.9 0 0 0 0 0.8999999761581421
-1 -1 65535 -1 -1 -1.9 -1 65535 -1 -1 -1.899999976158142
-56 200 200 200 200 200.5 -56 200 200 200 200.5
112 4464 4464 70000 70000 70000.7 112 4464 70000 70000 70000.703125
-1 -1 65535 2147483647 3000000000 3.0E9 -1 65535 2147483647 3000000000 3.0E9
0 0 0 -2147483648 -3000000000 -3.0E9 0 0 -2147483648 -3000000000 -3.0E9
-1 -1 65535 2147483647 9223372036854775807 1.0E19 -1 65535 2147483647 9223372036854775807 9.999999980506448E18
0 0 0 -2147483648 -9223372036854775808 -1.0E19 0 0 -2147483648 -9223372036854775808 -9.999999980506448E18
-1 -1 65535 2147483647 9223372036854775807 Infinity -1 65535 2147483647 9223372036854775807 Infinity
0 0 0 0 0 NaN 0 0 0 0 NaN
-1 -1 65535 -1 -1 -1.0 -1.0 -1 -1 65535 65535
-128 128 128 128 128 128.0 128.0 -128 128 65408 128
0 -32768 32768 32768 32768 32768.0 32768.0 0 -32768 0 32768
65 65 65 65601 65601 65601.0 65601.0 65 65 65 65
0 0 0 -2147483648 -2147483648 2.1474836E9 2.147483648E9 0 0 0 0
1 1 1 1 1 9.007199E15 9.007199254740992E15 1 1 1 1
0 0 0 0 0 -9.223372E18 -9.223372036854776E18 0 0 0 0
97 97.0 97.0 b 98 97
65 66 66.0 67 A
7.5 1.5 3
4 -2 5 01 -12
*/
