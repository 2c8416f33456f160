import static support.Digest.*;
import static support.Outcomes.*;

import java.math.*;
import java.text.*;
import java.util.*;

public class NumberFormats {
  public static void main(String[] args) throws Exception {
    String[] patterns = {"0.00", "#.##", "#.00", ".##", "#", "0", "#,##0.00", "#,###", "00.000", "0.0%", "#.#\u2030",
        "0.###E0", "##0.##E00", "00.00E0", "$#,##0.00;(#)", "'#'0 'o''clock'", "0.", "¤¤ 0.0", "0.0000000000",
        "#,####.0#", "0.000"};
    double[] values = {0, -0.0, 0.5, 1.5, 2.5, 0.125, 0.005, 0.0005, 0.05, 1.005, 2.675, -0.001, 999.9999, 1234567.891,
        1e15, 0x1p60, 1e19, 1e-9, Double.NaN, -1 / 0.0};
    DecimalFormat signed = new DecimalFormat("0.0");
    signed.setPositivePrefix("+");
    show(() -> signed.toPattern() + " " + signed.format(1));
    for (String pattern : patterns) {
      DecimalFormat format = new DecimalFormat(pattern);
      StringJoiner line = new StringJoiner(" ", format.toPattern() + ": ", "");
      for (double value : values) line.add(format.format(value));
      show(()
               -> line + " " + format.format(Long.MIN_VALUE) + " " + format.format(1.1f) + " "
              + format.format((Object) 7));
      for (int i = 0; i < 150; i++) {
        format.setRoundingMode(RoundingMode.values()[random.nextInt(7)]);
        double value = i % 3 == 0 ? random.nextInt(20000) / 2000.0
                                  : (random.nextDouble() - 0.3) * Math.pow(10, random.nextInt(26) - 7);
        BigDecimal exact = BigDecimal.valueOf(random.nextInt(100000) - 500, random.nextInt(9));
        note(()
                 -> pattern + format.getRoundingMode() + " " + value + " " + format.format(value) + " "
                + format.format((long) value));
        note(()
                 -> pattern + format.getRoundingMode() + " " + exact + " " + format.format(exact) + " "
                + format.parse(format.format(exact)));
      }
      show(() -> digest);
    }
    for (String pattern : new String[] {"0.0.0", "#0#", "0.#0", "0,", "0%%", "0E", "0.00 kg.", "abc", "", "0.00;"}) {
      show(() -> new DecimalFormat(pattern).format(-1234.5678));
    }
    for (String text : new String[] {"1,234.50", "12abc", "abc", "", "-0", "-.5", "1.", "1,", "1E3", "1E-2x",
             "9223372036854775807", "9223372036854775808", " 1", "+1", "∞", "NaN"}) {
      ParsePosition position = new ParsePosition(0);
      show(()
               -> NumberFormat.getInstance().parse(text, position) + " " + position + " "
              + outcome(() -> NumberFormat.getIntegerInstance().parse(text)));
    }
    for (Locale locale :
        new Locale[] {Locale.US, Locale.CHINA, Locale.GERMANY, Locale.FRANCE, Locale.UK, Locale.JAPAN, Locale.ROOT}) {
      NumberFormat percent = NumberFormat.getPercentInstance(locale);
      percent.setMinimumFractionDigits(2);
      show(()
               -> percent.format(0.12345) + " " + NumberFormat.getCurrencyInstance(locale).format(-1234.567) + " "
              + NumberFormat.getInstance(locale).format(1234.5678));
    }
    show(() -> new DecimalFormat("0").format("1"));
    show(()
             -> MessageFormat.format(
                 "{0} it''s '{1}' {1} {2,number,#.#} {3} {4,date,yyyy} {4} {5}", "a", 12345, 1.25, null, new Date(0)));
    show(() -> MessageFormat.format("{}", 1));
    show(() -> MessageFormat.format("{0", 1));
  }
}

/* expected output
+#0.0;-#0.0 +1.0
#0.00: 0.00 -0.00 0.50 1.50 2.50 0.12 0.01 0.00 0.05 1.00 2.67 -0.00 1000.00 1234567.89 1000000000000000.00 1152921504606846980.00 10000000000000000000.00 0.00 NaN -∞ -9223372036854775808.00 1.10 7.00
-255672781
#0.##: 0 -0 0.5 1.5 2.5 0.12 0.01 0 0.05 1 2.67 -0 1000 1234567.89 1000000000000000 1152921504606846980 10000000000000000000 0 NaN -∞ -9223372036854775808 1.1 7
1460907324
#.00: .00 -.00 .50 1.50 2.50 .12 .01 .00 .05 1.00 2.67 -.00 1000.00 1234567.89 1000000000000000.00 1152921504606846980.00 10000000000000000000.00 .00 NaN -∞ -9223372036854775808.00 1.10 7.00
-306799052
#.0#: .0 -.0 .5 1.5 2.5 .12 .01 .0 .05 1.0 2.67 -.0 1000.0 1234567.89 1000000000000000.0 1152921504606846980.0 10000000000000000000.0 .0 NaN -∞ -9223372036854775808.0 1.1 7.0
-2117151684
#: 0 -0 0 2 2 0 0 0 0 1 3 -0 1000 1234568 1000000000000000 1152921504606846980 10000000000000000000 0 NaN -∞ -9223372036854775808 1 7
-660889183
#0: 0 -0 0 2 2 0 0 0 0 1 3 -0 1000 1234568 1000000000000000 1152921504606846980 10000000000000000000 0 NaN -∞ -9223372036854775808 1 7
588456592
#,##0.00: 0.00 -0.00 0.50 1.50 2.50 0.12 0.01 0.00 0.05 1.00 2.67 -0.00 1,000.00 1,234,567.89 1,000,000,000,000,000.00 1,152,921,504,606,846,980.00 10,000,000,000,000,000,000.00 0.00 NaN -∞ -9,223,372,036,854,775,808.00 1.10 7.00
-699891487
#,###: 0 -0 0 2 2 0 0 0 0 1 3 -0 1,000 1,234,568 1,000,000,000,000,000 1,152,921,504,606,846,980 10,000,000,000,000,000,000 0 NaN -∞ -9,223,372,036,854,775,808 1 7
66974634
#00.000: 00.000 -00.000 00.500 01.500 02.500 00.125 00.005 00.000 00.050 01.005 02.675 -00.001 1000.000 1234567.891 1000000000000000.000 1152921504606846980.000 10000000000000000000.000 00.000 NaN -∞ -9223372036854775808.000 01.100 07.000
-1353204943
#0.0%: 0.0% -0.0% 50.0% 150.0% 250.0% 12.5% 0.5% 0.1% 5.0% 100.5% 267.5% -0.1% 100000.0% 123456789.1% 100000000000000000.0% 115292150460684700000.0% 1000000000000000000000.0% 0.0% NaN -∞% -922337203685477580800.0% 110.0% 700.0%
-1264319982
#0.#‰: 0‰ -0‰ 500‰ 1500‰ 2500‰ 125‰ 5‰ 0.5‰ 50‰ 1005‰ 2675‰ -1‰ 999999.9‰ 1234567891‰ 1000000000000000000‰ 1152921504606847000000‰ 10000000000000000000000‰ 0‰ NaN -∞‰ -9223372036854775808000‰ 1100‰ 7000‰
-837883395
0.###E0: 0E0 -0E0 5E-1 1.5E0 2.5E0 1.25E-1 5E-3 5E-4 5E-2 1.005E0 2.675E0 -1E-3 1E3 1.235E6 1E15 1.153E18 1E19 1E-9 NaN -∞ -9.223E18 1.1E0 7E0
-1033976290
##0.##E00: 0E00 -0E00 500E-03 1.5E00 2.5E00 125E-03 5E-03 500E-06 50E-03 1.005E00 2.675E00 -1E-03 1E03 1.2346E06 1E15 1.1529E18 10E18 1E-09 NaN -∞ -9.2234E18 1.1E00 7E00
-172222055
00.00E0: 00.00E0 -00.00E0 50.00E-2 15.00E-1 25.00E-1 12.50E-2 50.00E-4 50.00E-5 50.00E-3 10.05E-1 26.75E-1 -10.00E-4 10.00E2 12.35E5 10.00E14 11.53E17 10.00E18 10.00E-10 NaN -∞ -92.23E17 11.00E-1 70.00E-1
770978567
$#,##0.00;(#,##0.00): $0.00 (0.00) $0.50 $1.50 $2.50 $0.12 $0.01 $0.00 $0.05 $1.00 $2.67 (0.00) $1,000.00 $1,234,567.89 $1,000,000,000,000,000.00 $1,152,921,504,606,846,980.00 $10,000,000,000,000,000,000.00 $0.00 NaN (∞) (9,223,372,036,854,775,808.00) $1.10 $7.00
889925518
'#'#0 o''clock: #0 o'clock -#0 o'clock #0 o'clock #2 o'clock #2 o'clock #0 o'clock #0 o'clock #0 o'clock #0 o'clock #1 o'clock #3 o'clock -#0 o'clock #1000 o'clock #1234568 o'clock #1000000000000000 o'clock #1152921504606846980 o'clock #10000000000000000000 o'clock #0 o'clock NaN -#∞ o'clock -#9223372036854775808 o'clock #1 o'clock #7 o'clock
1780390996
#0.: 0. -0. 0. 2. 2. 0. 0. 0. 0. 1. 3. -0. 1000. 1234568. 1000000000000000. 1152921504606846980. 10000000000000000000. 0. NaN -∞ -9223372036854775808. 1. 7.
1881583707
¤¤ #0.0: USD 0.0 -USD 0.0 USD 0.5 USD 1.5 USD 2.5 USD 0.1 USD 0.0 USD 0.0 USD 0.1 USD 1.0 USD 2.7 -USD 0.0 USD 1000.0 USD 1234567.9 USD 1000000000000000.0 USD 1152921504606846980.0 USD 10000000000000000000.0 USD 0.0 NaN -USD ∞ -USD 9223372036854775808.0 USD 1.1 USD 7.0
-1947744578
#0.0000000000: 0.0000000000 -0.0000000000 0.5000000000 1.5000000000 2.5000000000 0.1250000000 0.0050000000 0.0005000000 0.0500000000 1.0050000000 2.6750000000 -0.0010000000 999.9999000000 1234567.8910000000 1000000000000000.0000000000 1152921504606846980.0000000000 10000000000000000000.0000000000 0.0000000010 NaN -∞ -9223372036854775808.0000000000 1.1000000238 7.0000000000
701220857
#,####.0#: .0 -.0 .5 1.5 2.5 .12 .01 .0 .05 1.0 2.67 -.0 1000.0 123,4567.89 1000,0000,0000,0000.0 115,2921,5046,0684,6980.0 1000,0000,0000,0000,0000.0 .0 NaN -∞ -922,3372,0368,5477,5808.0 1.1 7.0
-59710640
#0.000: 0.000 -0.000 0.500 1.500 2.500 0.125 0.005 0.000 0.050 1.005 2.675 -0.001 1000.000 1234567.891 1000000000000000.000 1152921504606846980.000 10000000000000000000.000 0.000 NaN -∞ -9223372036854775808.000 1.100 7.000
-824575281
java.lang.IllegalArgumentException: Multiple decimal separators in pattern "0.0.0"
java.lang.IllegalArgumentException: Malformed pattern "#0#"
java.lang.IllegalArgumentException: Unexpected '0' in pattern "0.#0"
java.lang.IllegalArgumentException: Malformed pattern "0,"
java.lang.IllegalArgumentException: Too many percent/per mille characters in pattern "0%%"
java.lang.IllegalArgumentException: Malformed exponential pattern "0E"
java.lang.IllegalArgumentException: Multiple decimal separators in pattern "0.00 kg."
-abc1235
-1,234.5678
-1234.57
1234.5 java.text.ParsePosition[index=8,errorIndex=-1] 1234
12 java.text.ParsePosition[index=2,errorIndex=-1] 12
null java.text.ParsePosition[index=0,errorIndex=0] java.text.ParseException: Unparseable number: "abc"
null java.text.ParsePosition[index=0,errorIndex=0] java.text.ParseException: Unparseable number: ""
-0.0 java.text.ParsePosition[index=2,errorIndex=-1] 0
-0.5 java.text.ParsePosition[index=3,errorIndex=-1] java.text.ParseException: Unparseable number: "-.5"
1 java.text.ParsePosition[index=2,errorIndex=-1] 1
1 java.text.ParsePosition[index=1,errorIndex=-1] 1
1000 java.text.ParsePosition[index=3,errorIndex=-1] 1000
0.01 java.text.ParsePosition[index=4,errorIndex=-1] 0.01
9223372036854775807 java.text.ParsePosition[index=19,errorIndex=-1] 9223372036854775807
9.223372036854776E18 java.text.ParsePosition[index=19,errorIndex=-1] 9.223372036854776E18
null java.text.ParsePosition[index=0,errorIndex=0] java.text.ParseException: Unparseable number: " 1"
null java.text.ParsePosition[index=0,errorIndex=0] java.text.ParseException: Unparseable number: "+1"
Infinity java.text.ParsePosition[index=1,errorIndex=-1] Infinity
NaN java.text.ParsePosition[index=3,errorIndex=-1] NaN
12.35% -$1,234.57 1,234.568
12.35% -¥1,234.57 1,234.568
12,35 % -1.234,57 € 1.234,568
12,35 % -1 234,57 € 1 234,568
12.35% -£1,234.57 1,234.568
12.35% -￥1,235 1,234.568
12.35% -¤ 1,234.57 1,234.568
java.lang.IllegalArgumentException: Cannot format given Object as a Number
a it's {1} 12,345 1.2 null 1970 1/1/70, 12:00 AM {5}
java.lang.IllegalArgumentException: can't parse argument number: 
java.lang.IllegalArgumentException: Unmatched braces in the pattern.
*/
