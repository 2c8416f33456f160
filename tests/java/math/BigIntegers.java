import static support.Outcomes.*;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiFunction;

public class BigIntegers {
  /** Values gather at the edges of words, where carries and signs go wrong. */
  static BigInteger draw(Random random) {
    BigInteger value =
        switch (random.nextInt(4)) {
          case 0 -> BigInteger.valueOf(random.nextInt(12));
          case 1 -> BigInteger.ONE.shiftLeft(32 * random.nextInt(1, 5) - random.nextInt(2)).add(BigInteger.valueOf(random.nextInt(3) - 1));
          case 2 -> new BigInteger(random.nextInt(66), random);
          default -> new BigInteger(random.nextInt(300), random);
        };
    return random.nextBoolean() ? value.negate() : value;
  }

  static void digest(String name, BiFunction<BigInteger, BigInteger, Object> operation) {
    Random random = new Random(name.hashCode());
    int digest = 0;
    for (int i = 0; i < 300; i++) {
      BigInteger a = draw(random);
      BigInteger b = draw(random);
      digest = 31 * digest + outcome(() -> operation.apply(a, b)).hashCode();
    }
    System.out.println(name + " " + digest);
  }

  public static void main(String[] args) {
    digest("add", BigInteger::add);
    digest("subtract", BigInteger::subtract);
    digest("multiply", BigInteger::multiply);
    digest("divideAndRemainder", BigInteger::divideAndRemainder);
    digest("mod", BigInteger::mod);
    digest("modInverse", BigInteger::modInverse);
    digest("modPow", (a, b) -> a.modPow(BigInteger.valueOf(a.intValue() % 1000), b));
    digest("gcd", BigInteger::gcd);
    digest("pow", (a, b) -> a.pow(b.intValue() % 9));
    digest("sqrt", (a, b) -> a.sqrtAndRemainder());
    digest("logic", (a, b) -> new Object[] {a.and(b), a.or(b), a.xor(b), a.andNot(b), a.not()});
    digest("shift", (a, b) -> new Object[] {a.shiftLeft(b.intValue() % 140), a.shiftRight(b.intValue() % 70)});
    digest("bit", (a, b) -> {
      int index = b.intValue() % 200;
      return new Object[] {a.testBit(index), a.setBit(index), a.clearBit(index), a.flipBit(index)};
    });
    digest("counts", (a, b) -> new Object[] {a.bitLength(), a.bitCount(), a.getLowestSetBit(), a.signum()});
    digest("order", (a, b) -> new Object[] {a.compareTo(b), a.equals(b), a.min(b), a.max(b), a.hashCode()});
    digest("primitives", (a, b) -> new Object[] {a.intValue(), a.longValue(), a.floatValue(), a.doubleValue()});
    digest("exact", (a, b) -> new Object[] {a.longValueExact(), a.intValueExact(), a.shortValueExact(), a.byteValueExact()});
    digest("radix", (a, b) -> {
      int radix = b.intValue() % 38;
      return a.toString(radix) + " " + new BigInteger(a.toString(radix), radix);
    });
    digest("bytes", (a, b) -> {
      byte[] bytes = a.toByteArray();
      return new Object[] {Arrays.toString(bytes), new BigInteger(bytes), new BigInteger(b.signum(), bytes)};
    });
    digest("prime", (a, b) -> a.isProbablePrime(40));

    BigInteger factorial = BigInteger.ONE;
    for (int i = 2; i <= 50; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
    System.out.println(factorial + " " + factorial.toString(36) + " " + factorial.nextProbablePrime());
    show(() -> BigInteger.valueOf(Long.MIN_VALUE).divide(BigInteger.valueOf(-1)));
    show(() -> BigInteger.valueOf(3215031751L).isProbablePrime(40));
    show(() -> BigInteger.TEN.pow(Integer.MAX_VALUE));
    show(() -> BigInteger.ONE.shiftLeft(Integer.MAX_VALUE));
    show(() -> BigInteger.TEN.negate().shiftLeft(Integer.MIN_VALUE));
    show(() -> BigInteger.ONE.negate().pow(Integer.MAX_VALUE));
    show(() -> BigInteger.TEN.pow(400).doubleValue());
    show(() -> BigInteger.TEN.negate().nextProbablePrime());
    show(() -> new BigInteger(new byte[0]));
    show(() -> new BigInteger(new byte[] {1, -2, 3}, 1, 2));
    show(() -> new BigInteger(new byte[] {1, -2, 3}, 2, 2));
    show(() -> new BigInteger(2, new byte[0]));
    show(() -> new BigInteger(-1, new Random()));
    for (String text : new String[] {"", "-", "+", "+7", "-0", "000", "1-2", "--1", "1.5", " 1", "12345678901x", "00x1", "١٢"}) {
      show(() -> new BigInteger(text));
    }
    show(() -> new BigInteger("fffffffffg", 16));
  }
}

/* expected output
add -1934457859
subtract 172995597
multiply 1256983318
divideAndRemainder -782143171
mod 1623536179
modInverse 335954253
modPow -738492792
gcd 1073853486
pow 1079622625
sqrt 128277539
logic 821177694
shift -528233007
bit -1343586136
counts 1973069729
order -279439311
primitives 993538026
exact -1196161464
radix -680516784
bytes 1197798114
prime -1022051437
30414093201713378043612608166064768844377641568960512000000000000 4q7eyp9zizmtqt0648txt4fm720cc1s00000000000 30414093201713378043612608166064768844377641568960512000000000061
9223372036854775808
false
java.lang.ArithmeticException: BigInteger would overflow supported range
java.lang.ArithmeticException: BigInteger would overflow supported range
-1
-1
Infinity
java.lang.ArithmeticException: start < 0: -10
java.lang.NumberFormatException: Zero length BigInteger
-509
java.lang.IndexOutOfBoundsException: Range [2, 2 + 2) out of bounds for length 3
java.lang.NumberFormatException: Invalid signum value
java.lang.IllegalArgumentException: numBits must be non-negative
java.lang.NumberFormatException: Zero length BigInteger
java.lang.NumberFormatException: Zero length BigInteger
java.lang.NumberFormatException: Zero length BigInteger
7
0
0
java.lang.NumberFormatException: Illegal embedded sign character
java.lang.NumberFormatException: Illegal embedded sign character
java.lang.NumberFormatException: For input string: "1.5"
java.lang.NumberFormatException: For input string: " 1"
java.lang.NumberFormatException: For input string: "45678901x"
java.lang.NumberFormatException: For input string: "x1"
12
java.lang.NumberFormatException: For input string: "ffffffg" under radix 16
*/
