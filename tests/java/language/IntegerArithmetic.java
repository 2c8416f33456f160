/** Overflow, division and shifts, on values that the compiler cannot fold. */
public class IntegerArithmetic {
  public static void main(String[] args) {
    int[] ints = {0, 1, -1, 7, -7, 33, Integer.MAX_VALUE, Integer.MIN_VALUE};
    for (int a : ints) {
      long digest = 0;
      for (int b : ints) {
        int[] results = {a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, b == 0 ? 0 : a / b,
            b == 0 ? 0 : a % b, a < b ? 1 : 0, a <= b ? 1 : 0, a > b ? 1 : 0, a >= b ? 1 : 0, a != b ? 1 : 0};
        for (int result : results) digest = digest * 31 + result;
      }
      System.out.println(a + ": " + -a + " " + ~a + " " + a / -1 + " " + a % -1 + " " + a / 2 + " " + a % 4 + " "
          + a * 8 + " " + (a + 40000) + " " + (5 - a) + " " + (a << 33) + " " + (a >>> -1) + " " + (a << 33L) + " "
          + digest);
    }
    long[] longs = {0, -1, 7, 65, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE};
    for (long a : longs) {
      long digest = 0;
      for (long b : longs) {
        long[] results = {a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, b == 0 ? 0 : a / b,
            b == 0 ? 0 : a % b, a < b ? 1 : 0, a >= b ? 1 : 0, a == b ? 1 : 0};
        for (long result : results) digest = digest * 31 + result;
      }
      System.out.println(
          a + ": " + -a + " " + ~a + " " + a / -1 + " " + a % 3 + " " + (a >>> 65) + " " + (a & -2) + " " + digest);
    }
    int million = 1_000_000;
    long late = million * million;
    long early = (long) million * million;
    System.out.println(late + " " + early + " " + (million * million + 1L) + " " + 1L * million * million);
    byte b = -128;
    short s = -1;
    char c = 65535;
    System.out.println(-b + " " + (b >>> 4) + " " + (b & 0xFF) + " " + s * c + " " + (s == c) + " " + +c + " " + c * c);
    for (long zero : new long[] {0}) {
      try {
        System.out.println(million / (int) zero);
      } catch (ArithmeticException e) {
        System.out.println(e);
      }
      try {
        early %= zero;
      } catch (ArithmeticException e) {
        System.out.println(e + " " + early);
      }
    }
  }
}

/* expected output
0: 0 -1 0 0 0 0 0 40000 5 0 0 0 4906042020139326821
1: -1 -2 -1 0 0 1 8 40001 4 2 0 2 3475184615886284314
-1: 1 0 1 0 0 -1 -8 39999 6 -2 1 -2 -3099232960320434132
7: -7 -8 -7 0 3 3 56 40007 -2 14 0 14 6402763200926389158
-7: 7 6 7 0 -3 -3 -56 39993 12 -14 1 -14 2080060760889445024
33: -33 -34 -33 0 16 1 264 40033 -28 66 0 66 5496328519394491572
2147483647: -2147483647 -2147483648 -2147483647 0 1073741823 3 -8 -2147443649 -2147483642 -2 0 -2 -1785399471661545912
-2147483648: -2147483648 2147483647 -2147483648 0 -1073741824 0 0 -2147443648 -2147483643 0 1 0 5013241615771332746
0: 0 -1 0 0 0 0 -375638588566369002
-1: 1 0 1 -1 9223372036854775807 -2 -6714808984896453339
7: -7 -8 -7 1 3 6 -3750613279846867547
65: -65 -66 -65 2 32 64 3743338331565095147
4294967296: -4294967296 -4294967297 -4294967296 1 2147483648 4294967296 6189037555653692919
9223372036854775807: -9223372036854775807 -9223372036854775808 -9223372036854775807 1 4611686018427387903 9223372036854775806 -7470862659560908490
-9223372036854775808: -9223372036854775808 9223372036854775807 -9223372036854775808 -2 4611686018427387904 -9223372036854775808 -7928658792613600097
-727379968 1000000000000 -727379967 1000000000000
128 268435448 128 -65535 false 65535 -131071
java.lang.ArithmeticException: / by zero
java.lang.ArithmeticException: / by zero 1000000000000
*/
