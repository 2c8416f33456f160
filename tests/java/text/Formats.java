import static support.Draws.*;

import java.math.*;
import java.util.*;

/** Generated format strings. */
public class Formats {
  static String format(String conversions) {
    String flags = random.nextBoolean() ? "" : one("-", "+", " ", "0", ",", "(", "#", "+0", ",(", "-,");
    String precision = conversions.contains("d") ? "" : one("", ".0", ".1", ".2", ".3", ".12");
    return noted(
        "%" + flags + one("", "1", "8", "15") + precision + conversions.charAt(random.nextInt(conversions.length())));
  }

  static long l() { return noted(random.nextLong() >> random.nextInt(64)); }

  static double d() {
    return noted(random.nextInt(8) == 0 ? Double.longBitsToDouble(l()) : l() % 1000000 / (random.nextInt(9) * 125.0));
  }

  static BigDecimal decimal() { return noted(BigDecimal.valueOf(l(), random.nextInt(14) - 2)); }

  static Object any() {
    return noted(new Object[] {"é中", l(), (int) l() % 99, d(), (float) d(), null}[random.nextInt(6)]);
  }

  static Locale locale() { return noted(Locale.forLanguageTag(one("en-US", "de-DE", "fr-FR", "zh-CN", "und"))); }

  static String noise() {
    return pick(6, "%", "%", "s", "d", "n", "b", "c", "1", "2$", "<", ".", "-", "0", "t", " ", "y");
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 1000;
    check("ints", () -> String.format(format("dxXo"), (int) l()));
    check("longs", () -> String.format(format("dxXo"), l()));
    check("doubles", () -> String.format(format("fffeEgGa"), d()));
    check("floats", () -> String.format(format("feg"), (float) d()));
    check("big integers", () -> String.format(format("dxXo"), BigInteger.valueOf(l()).pow(3)));
    check("big decimals", () -> String.format(format("ffeg"), decimal()));
    check("general", () ->
        String.format(format("sSbBhc"), random.nextBoolean() ? (Object) 'x' : one("text", "é中", null)));
    check("plain",
        ()
            -> String.format(
                pick(3, "%s|", "%5s", "%-4d", "%03d", "%08.2f", "%f", "%%", "%n", "中", "%0s"), any(), any(), any()));
    check("locales", () -> String.format(locale(), format("feg"), d()));
    check("syntax", () -> String.format(noise(), 65, "two"));
  }
}

/* expected output
ints -688884925
longs -166365069
doubles 498475315
floats 526852507
big integers 74778934
big decimals -2088078079
general -738632105
plain 512195928
locales -447698186
syntax 1079279921
*/
