import static support.Outcomes.*;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;

public class BigDecimals {
  interface Operation {
    Object apply(BigDecimal a, BigDecimal b, MathContext context, int n);
  }

  static BigDecimal draw(Random random) {
    BigInteger unscaled =
        switch (random.nextInt(5)) {
          case 0 -> BigInteger.valueOf(random.nextInt(12));
          case 1 -> BigInteger.valueOf(25 * random.nextInt(200)).multiply(BigInteger.TEN.pow(random.nextInt(4)));
          case 2 -> BigInteger.TEN.pow(random.nextInt(25)).subtract(BigInteger.valueOf(random.nextInt(2)));
          case 3 -> new BigInteger(random.nextInt(40), random);
          default -> new BigInteger(random.nextInt(130), random);
        };
    return new BigDecimal(random.nextBoolean() ? unscaled.negate() : unscaled, random.nextInt(-5, 14));
  }

  static void digest(String name, Operation operation) {
    Random random = new Random(name.hashCode());
    int digest = 0;
    for (int i = 0; i < 500; i++) {
      BigDecimal a = draw(random);
      BigDecimal b = draw(random);
      MathContext context = new MathContext(random.nextInt(random.nextBoolean() ? 6 : 36), RoundingMode.valueOf(random.nextInt(8)));
      int n = random.nextInt(-6, 12);
      digest = 31 * digest + outcome(() -> operation.apply(a, b, context, n)).hashCode();
    }
    System.out.println(name + " " + digest);
  }

  public static void main(String[] args) {
    digest("exact", (a, b, c, n) -> new Object[] {a.add(b), a.subtract(b), a.multiply(b), a.abs(), a.ulp()});
    digest("add", (a, b, c, n) -> a.add(b, c));
    digest("subtract", (a, b, c, n) -> a.subtract(b, c));
    digest("multiply", (a, b, c, n) -> a.multiply(b, c));
    digest("divide", (a, b, c, n) -> a.divide(b));
    digest("divide to scale", (a, b, c, n) -> a.divide(b, n, c.getRoundingMode()));
    digest("divide to precision", (a, b, c, n) -> a.divide(b, c));
    digest("divideAndRemainder", (a, b, c, n) -> a.divideAndRemainder(b));
    digest("divideAndRemainder to precision", (a, b, c, n) -> a.divideAndRemainder(b, c));
    digest("sqrt", (a, b, c, n) -> a.abs().sqrt(c));
    digest("sqrt of squares", (a, b, c, n) -> a.multiply(a).sqrt(c));
    digest("pow", (a, b, c, n) -> a.pow(n, c));
    digest("round", (a, b, c, n) -> new Object[] {a.round(c), a.negate(c), a.abs(c)});
    digest("setScale", (a, b, c, n) -> a.setScale(n, c.getRoundingMode()));
    digest("move", (a, b, c, n) -> new Object[] {a.movePointLeft(n), a.movePointRight(n), a.scaleByPowerOfTen(n)});
    digest("shape", (a, b, c, n) -> new Object[] {a.stripTrailingZeros(), a.precision(), a.hashCode()});
    digest("order", (a, b, c, n) -> new Object[] {a.compareTo(b), a.equals(b), a.min(b), a.max(b)});
    digest("text", (a, b, c, n) -> new Object[] {a.toPlainString(), a.toEngineeringString(), new BigDecimal(a.toString(), c)});
    digest("primitives", (a, b, c, n) -> new Object[] {a.intValue(), a.longValue(), a.floatValue(), a.doubleValue()});
    digest("integers", (a, b, c, n) -> new Object[] {a.toBigInteger(), a.longValueExact(), a.intValueExact(), a.byteValueExact()});
    digest("doubles", (a, b, c, n) -> new Object[] {new BigDecimal(a.doubleValue()), BigDecimal.valueOf(b.doubleValue())});

    show(() -> new BigDecimal(2.675).setScale(2, BigDecimal.ROUND_HALF_UP));
    show(() -> BigDecimal.valueOf(2.675).setScale(2, RoundingMode.HALF_UP).doubleValue());
    show(() -> new BigDecimal(Double.MIN_VALUE).round(MathContext.DECIMAL64));
    show(() -> new BigDecimal(Double.NaN));
    show(() -> BigDecimal.valueOf(Double.NaN));
    show(() -> BigDecimal.valueOf(Double.POSITIVE_INFINITY));
    show(() -> BigDecimal.ONE.divide(new BigDecimal(3)));
    show(() -> BigDecimal.ONE.divide(BigDecimal.ZERO, 2, BigDecimal.ROUND_HALF_UP));
    show(() -> BigDecimal.ZERO.divide(BigDecimal.ZERO));
    show(() -> BigDecimal.ONE.setScale(1, 9));
    show(() -> BigDecimal.TEN.negate().sqrt(MathContext.DECIMAL32));
    show(() -> new BigDecimal("1e-2147483647").movePointLeft(1));
    show(() -> new BigDecimal("1e999999999").compareTo(BigDecimal.ONE) + " " + new BigDecimal("1e999999999").longValue());
    show(() -> new BigDecimal("1e999999999").add(BigDecimal.ONE, MathContext.DECIMAL32));
    show(() -> new MathContext("precision=5 roundingMode=FLOOR"));
    show(() -> new MathContext("precision=5"));
    show(() -> new MathContext(-1));
    String[] texts = {
      "", "-", ".", "+.5", "5.", "1.2.3", "1,5", " 1", "1e", "1e+", "e5", "1e5x", "0e-9", "0e4", "-0.00", "1E+3", "0.0000001", "١.٥",
      "1e99999999999", "1e9999999999", "1e-2147483648", "1e2147483648", "1e000000000005", "12345678901234567890x", "123456789012345678901.2.3"
    };
    for (String text : texts) show(() -> new BigDecimal(text) + " " + new BigDecimal(text).toEngineeringString());
  }
}

/* expected output
exact -2093080863
add 1923145946
subtract -1311242949
multiply -1838822319
divide -284314273
divide to scale -437122269
divide to precision -1391654662
divideAndRemainder 1510042696
divideAndRemainder to precision 1241546861
sqrt 1130089650
sqrt of squares 180356544
pow -276116023
round 1230055694
setScale 1762710308
move 1895363999
shape 1889220687
order -2049894743
text -1482599176
primitives 1872669273
integers -1321204440
doubles 1730662728
2.67
2.68
4.940656458412465E-324
java.lang.NumberFormatException: Infinite or NaN
java.lang.NumberFormatException: Character N is neither a decimal digit number, decimal point, nor "e" notation exponential mark.
java.lang.NumberFormatException: Character I is neither a decimal digit number, decimal point, nor "e" notation exponential mark.
java.lang.ArithmeticException: Non-terminating decimal expansion; no exact representable decimal result.
java.lang.ArithmeticException: / by zero
java.lang.ArithmeticException: Division undefined
java.lang.IllegalArgumentException: Invalid rounding mode
java.lang.ArithmeticException: Attempted square root of negative BigDecimal
java.lang.ArithmeticException: Underflow
1 0
1.000000E+999999999
precision=5 roundingMode=FLOOR
java.lang.IllegalArgumentException: bad string format
java.lang.IllegalArgumentException: Digits < 0
java.lang.NumberFormatException
java.lang.NumberFormatException: No digits found.
java.lang.NumberFormatException: No digits found.
0.5 0.5
5 5
java.lang.NumberFormatException: Character array contains more than one decimal point.
java.lang.NumberFormatException: Character , is neither a decimal digit number, decimal point, nor "e" notation exponential mark.
java.lang.NumberFormatException: Character   is neither a decimal digit number, decimal point, nor "e" notation exponential mark.
java.lang.NumberFormatException
java.lang.NumberFormatException
java.lang.NumberFormatException: No digits found.
java.lang.NumberFormatException: Not a digit.
0E-9 0E-9
0E+4 0.00E+6
0.00 0.00
1E+3 1E+3
1E-7 100E-9
1.5 1.5
java.lang.NumberFormatException: Too many nonzero exponent digits.
java.lang.NumberFormatException: Exponent overflow.
java.lang.NumberFormatException: Exponent overflow.
1E+2147483648 100E+2147483646
1E+5 100E+3
java.lang.NumberFormatException: Character array is missing "e" notation exponential mark.
java.lang.NumberFormatException: Character array contains more than one decimal point.
*/
