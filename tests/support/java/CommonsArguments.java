package support;

import static support.Draws.*;

/** The arguments that both versions of commons-lang are called with. */
public final class CommonsArguments {
  public static String s() { return random.nextInt(12) == 0 ? noted(null) : text(); }

  public static String text() {
    return pick(random.nextBoolean() ? 2 : 12, "a", "b", "A", "ab", "B", " ", ",", "1", "\t", "\n", "\r", "é", "中");
  }

  public static String[] strings() { return random.nextInt(9) == 0 ? noted(null) : new String[] {s(), s()}; }

  public static Object[] objects() { return strings(); }

  public static char[] chars() { return text().toCharArray(); }

  public static char c() { return noted("ab, A".charAt(random.nextInt(5))); }

  public static int n() { return noted(random.nextInt(12) - 2); }

  public static int small() { return noted(random.nextInt(3)); }

  public static boolean flag() { return noted(random.nextBoolean()); }

  public static int[] ints() { return noted(random.ints(random.nextInt(6), -2, 10).toArray()); }

  public static double[] doubles() { return noted(random.ints(random.nextInt(6), -2, 10).asDoubleStream().toArray()); }

  public static String number() {
    return pick(4, "0", "1", "9", "12", "8", "-", "+", ".", "e", "0x", "f", "L", " ", "2147483648");
  }

  public static String raw() {
    return pick(5, "a", "<", "&", "'", "\"", ",", "/", "\\", "\n", "\1", "\177", "\205", "é", "€", "😀");
  }

  public static String coded() {
    return pick(4, "a", "&lt;", "&amp;", "&", ";", "&#65;", "&#x4e2d;", "&euro;", "&eacute;", "&apos;", "&#x1F600;",
        "\\n", "\\\\", "\\u00e9", "\\101", "\\q", "\\", "\"", "\"\"", ",");
  }
}
