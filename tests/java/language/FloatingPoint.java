/** NaN, signed zeros, float precision and promotion. */
public class FloatingPoint {
  static String compare(double a, double b) {
    String text = "";
    if (a < b) text += "<";
    if (!(a >= b)) text += "l";
    if (a > b) text += ">";
    if (!(a <= b)) text += "g";
    if (a == b) text += "=";
    if (a != b) text += "!";
    return text;
  }

  static String compare(float a, float b) {
    return (a < b ? "<" : "") + (!(a >= b) ? "l" : "") + (a > b || a == b ? "G" : "") + (a <= b && a != b ? "L" : "");
  }

  public static void main(String[] args) {
    double[] values = {0.0, -0.0, 5.5, -2, 0.0 / 0, 1 / 0.0, Double.MIN_VALUE, Double.MAX_VALUE};
    for (double a : values) {
      StringBuilder line =
          new StringBuilder(a + " " + -a + " " + (0 - a) + " " + a * 2 + " " + 1 / a + " " + (float) a + ":");
      for (double b : values)
        line.append(' ').append(compare(a, b)).append(compare((float) a, (float) b)).append(a % b);
      System.out.println(line);
    }
    float sum = 0;
    double wide = 0;
    for (int i = 0; i < 1000; i++) {
      sum += 0.1f;
      wide += 0.1f;
    }
    System.out.println(sum + " " + wide + " " + sum / 3 + " " + sum / 3.0 + " " + sum % 7 + " " + (sum * sum - sum));
    int odd = 16777217;
    long huge = Long.MAX_VALUE - 1;
    float rounded = odd;
    System.out.println(
        rounded + " " + (odd == rounded) + " " + (odd == (double) rounded) + " " + (huge + 1f) + " " + (huge + 1d));
    long tie = 0x4000004000000001L;
    System.out.println((float) tie == (float) (double) tie);
    int seven = 7;
    System.out.println(
        seven / 2 + " " + seven / 2.0 + " " + (double) (seven / 2) + " " + (float) seven / 3 + " " + seven / 2 * 2.0);
    rounded++;
    wide--;
    System.out.println(rounded + " " + wide + " " + 1e7 + " " + 9999999.0 + " " + 1e-3 + " " + 1e-4f + " " + 2e23);
  }
}

/* expected output
0.0 -0.0 0.0 0.0 Infinity 0.0: =GNaN =GNaN <l!<lL0.0 >g!G0.0 lg!lNaN <l!<lL0.0 <l!G0.0 <l!<lL0.0
-0.0 0.0 0.0 -0.0 -Infinity -0.0: =GNaN =GNaN <l!<lL-0.0 >g!G-0.0 lg!lNaN <l!<lL-0.0 <l!G-0.0 <l!<lL-0.0
5.5 -5.5 -5.5 11.0 0.18181818181818182 5.5: >g!GNaN >g!GNaN =G0.0 >g!G1.5 lg!lNaN <l!<lL5.5 >g!G0.0 <l!<lL5.5
-2.0 2.0 2.0 -4.0 -0.5 -2.0: <l!<lLNaN <l!<lLNaN <l!<lL-2.0 =G-0.0 lg!lNaN <l!<lL-2.0 <l!<lL-0.0 <l!<lL-2.0
NaN NaN NaN NaN NaN NaN: lg!lNaN lg!lNaN lg!lNaN lg!lNaN lg!lNaN lg!lNaN lg!lNaN lg!lNaN
Infinity -Infinity -Infinity Infinity 0.0 Infinity: >g!GNaN >g!GNaN >g!GNaN >g!GNaN lg!lNaN =GNaN >g!GNaN >g!GNaN
4.9E-324 -4.9E-324 -4.9E-324 9.9E-324 Infinity 0.0: >g!GNaN >g!GNaN <l!<lL4.9E-324 >g!G4.9E-324 lg!lNaN <l!<lL4.9E-324 =G0.0 <l!<lL4.9E-324
1.7976931348623157E308 -1.7976931348623157E308 -1.7976931348623157E308 Infinity 5.562684646268003E-309 Infinity: >g!GNaN >g!GNaN >g!G3.0 >g!G0.0 lg!lNaN <l!G1.7976931348623157E308 >g!G0.0 =G0.0
99.99905 100.00000149011612 33.333015 33.33301544189453 1.9990463 9899.811
1.6777216E7 true false 9.223372E18 9.223372036854776E18
false
3 3.5 3.0 2.3333333 6.0
1.6777216E7 99.00000149011612 1.0E7 9999999.0 0.001 1.0E-4 2.0E23
*/
