package java.math;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** An integer of any size. One that fits a long is kept and computed as a long. */
public class BigInteger extends Number implements Comparable<BigInteger> {
  public static final BigInteger ZERO = new BigInteger(0L);
  public static final BigInteger ONE = new BigInteger(1L);
  public static final BigInteger TWO = new BigInteger(2L);
  public static final BigInteger TEN = new BigInteger(10L);

  /** The lowest 64 bits. */
  private final long low;
  /** As in Words, with no spare word; null exactly if `low` is the whole value. */
  private final int[] big;

  public BigInteger(String text) {
    this(text, 10);
  }

  public BigInteger(String text, int radix) {
    this(parse(text, radix));
  }

  public BigInteger(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  public BigInteger(byte[] bytes, int offset, int length) {
    this(fromTwosComplement(bytes, offset, length));
  }

  public BigInteger(int signum, byte[] magnitude) {
    this(signum, magnitude, 0, magnitude.length);
  }

  public BigInteger(int signum, byte[] magnitude, int offset, int length) {
    this(fromMagnitude(signum, magnitude, offset, length));
  }

  public BigInteger(int numBits, Random random) {
    this(1, randomBits(numBits, random));
  }

  private BigInteger(long value) {
    low = value;
    big = null;
  }

  private BigInteger(BigInteger value) {
    low = value.low;
    big = value.big;
  }

  private BigInteger(int[] words) {
    int length = words.length;
    while (length > 2 && words[length - 1] == words[length - 2] >> 31) length--;
    low = (long) Words.at(words, 1) << 32 | words[0] & 0xFFFFFFFFL;
    big = length <= 2 ? null : length == words.length ? words : Arrays.copyOf(words, length);
  }

  public static BigInteger valueOf(long value) {
    if (value >= 0 && value <= 2) return value == 0 ? ZERO : value == 1 ? ONE : TWO;
    return value == 10 ? TEN : new BigInteger(value);
  }

  public BigInteger add(BigInteger other) {
    long sum = low + other.low;
    if (big == null && other.big == null && ((low ^ sum) & (other.low ^ sum)) >= 0) return valueOf(sum);
    return new BigInteger(Words.add(words(), other.words()));
  }

  public BigInteger subtract(BigInteger other) {
    long difference = low - other.low;
    if (big == null && other.big == null && ((low ^ other.low) & (low ^ difference)) >= 0) return valueOf(difference);
    return new BigInteger(Words.subtract(words(), other.words()));
  }

  public BigInteger multiply(BigInteger other) {
    double estimate = (double) low * other.low;
    if (big == null && other.big == null && estimate < 9e18 && estimate > -9e18) return valueOf(low * other.low);
    checkSize((long) bitLength() + other.bitLength() - 1);
    return new BigInteger(Words.multiply(words(), other.words()));
  }

  public BigInteger parallelMultiply(BigInteger other) {
    return multiply(other);
  }

  public BigInteger divide(BigInteger divisor) {
    if (dividesAsLong(divisor)) return valueOf(low / divisor.low);
    return new BigInteger(Words.divide(words(), divisor.words()));
  }

  public BigInteger remainder(BigInteger divisor) {
    if (dividesAsLong(divisor)) return valueOf(low % divisor.low);
    return new BigInteger(Words.remainder(words(), divisor.words()));
  }

  public BigInteger[] divideAndRemainder(BigInteger divisor) {
    return new BigInteger[] {divide(divisor), remainder(divisor)};
  }

  public BigInteger mod(BigInteger modulus) {
    checkModulus(modulus);
    BigInteger rest = remainder(modulus);
    return rest.signum() < 0 ? rest.add(modulus) : rest;
  }

  public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
    BigInteger base = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus);
    return new BigInteger(Words.modPow(base.words(), exponent.abs().words(), modulus.words())).mod(modulus);
  }

  /** By the extended Euclidean algorithm: each rest is its factor times this number. */
  public BigInteger modInverse(BigInteger modulus) {
    BigInteger[] previous = {modulus, ZERO};
    BigInteger[] current = {mod(modulus), ONE};
    while (current[0].signum() != 0) {
      BigInteger[] division = previous[0].divideAndRemainder(current[0]);
      BigInteger[] next = {division[1], previous[1].subtract(division[0].multiply(current[1]))};
      previous = current;
      current = next;
    }
    if (!previous[0].equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
    return previous[1].mod(modulus);
  }

  public BigInteger pow(int exponent) {
    if (exponent < 0) throw new ArithmeticException("Negative exponent");
    BigInteger magnitude = abs();
    checkSize((magnitude.bitLength() - 1L) * exponent + 1);
    BigInteger power = new BigInteger(Words.pow(magnitude.words(), exponent));
    return signum() < 0 && exponent % 2 == 1 ? power.negate() : power;
  }

  public BigInteger sqrt() {
    if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
    return new BigInteger(Words.sqrt(words()));
  }

  public BigInteger[] sqrtAndRemainder() {
    BigInteger root = sqrt();
    return new BigInteger[] {root, subtract(root.multiply(root))};
  }

  public BigInteger gcd(BigInteger other) {
    return new BigInteger(Words.gcd(abs().words(), other.abs().words()));
  }

  public BigInteger abs() {
    return signum() < 0 ? negate() : this;
  }

  public BigInteger negate() {
    return ZERO.subtract(this);
  }

  public int signum() {
    if (big != null) return big[big.length - 1] < 0 ? -1 : 1;
    return low < 0 ? -1 : low > 0 ? 1 : 0;
  }

  public BigInteger min(BigInteger other) {
    return compareTo(other) < 0 ? this : other;
  }

  public BigInteger max(BigInteger other) {
    return compareTo(other) > 0 ? this : other;
  }

  public boolean isProbablePrime(int certainty) {
    return certainty <= 0 || Primes.isProbablePrime(abs());
  }

  public BigInteger nextProbablePrime() {
    if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
    BigInteger candidate = add(ONE);
    while (!Primes.isProbablePrime(candidate)) candidate = candidate.add(ONE);
    return candidate;
  }

  public BigInteger shiftLeft(int bits) {
    return shift(bits);
  }

  public BigInteger shiftRight(int bits) {
    return shift(-(long) bits);
  }

  public BigInteger and(BigInteger other) {
    return combine(other, (first, second) -> first & second);
  }

  public BigInteger or(BigInteger other) {
    return combine(other, (first, second) -> first | second);
  }

  public BigInteger xor(BigInteger other) {
    return combine(other, (first, second) -> first ^ second);
  }

  public BigInteger andNot(BigInteger other) {
    return and(other.not());
  }

  public BigInteger not() {
    return valueOf(-1).subtract(this);
  }

  public boolean testBit(int index) {
    return (Words.at(words(), checkBit(index) / 32) >> index & 1) != 0;
  }

  public BigInteger setBit(int index) {
    return or(ONE.shift(checkBit(index)));
  }

  public BigInteger clearBit(int index) {
    return andNot(ONE.shift(checkBit(index)));
  }

  public BigInteger flipBit(int index) {
    return xor(ONE.shift(checkBit(index)));
  }

  public int getLowestSetBit() {
    int[] words = words();
    for (int i = 0; i < words.length; i++) {
      if (words[i] != 0) return 32 * i + Integer.numberOfTrailingZeros(words[i]);
    }
    return -1;
  }

  public int bitLength() {
    if (big == null) return 64 - Long.numberOfLeadingZeros(low ^ low >> 63);
    int top = big[big.length - 1];
    return 32 * big.length - Integer.numberOfLeadingZeros(top ^ top >> 31);
  }

  public int bitCount() {
    int count = 0;
    for (int word : (signum() < 0 ? not() : this).words()) count += Integer.bitCount(word);
    return count;
  }

  public int compareTo(BigInteger other) {
    if (big == null && other.big == null) return Long.compare(low, other.low);
    return subtract(other).signum();
  }

  public boolean equals(Object other) {
    return other instanceof BigInteger that && low == that.low && Arrays.equals(big, that.big);
  }

  public int hashCode() {
    int[] magnitude = abs().words();
    int hash = 0;
    for (int i = magnitude.length - 1; i >= 0; i--) hash = 31 * hash + magnitude[i];
    return hash * signum();
  }

  public String toString() {
    return toString(10);
  }

  public String toString(int radix) {
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) radix = 10;
    if (big == null) return radix == 10 ? Long.toString(low) : Long.toString(low, radix);
    return (signum() < 0 ? "-" : "") + Words.digits(abs().words(), radix);
  }

  public byte[] toByteArray() {
    int[] words = words();
    byte[] bytes = new byte[bitLength() / 8 + 1];
    for (int place = 0; place < bytes.length; place++) {
      bytes[bytes.length - 1 - place] = (byte) (words[place / 4] >> 8 * (place % 4));
    }
    return bytes;
  }

  public int intValue() {
    return (int) low;
  }

  public long longValue() {
    return low;
  }

  public float floatValue() {
    return big == null ? (float) low : Float.parseFloat(toString());
  }

  public double doubleValue() {
    return big == null ? (double) low : Double.parseDouble(toString());
  }

  public long longValueExact() {
    return exactly(64, "long");
  }

  public int intValueExact() {
    return (int) exactly(32, "int");
  }

  public short shortValueExact() {
    return (short) exactly(16, "short");
  }

  public byte byteValueExact() {
    return (byte) exactly(8, "byte");
  }

  private long exactly(int bits, String type) {
    if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
    return low;
  }

  private int[] words() {
    return big != null ? big : new int[] {(int) low, (int) (low >> 32)};
  }

  private boolean dividesAsLong(BigInteger divisor) {
    if (divisor.signum() == 0) throw new ArithmeticException("BigInteger divide by zero");
    return big == null && divisor.big == null && low != Long.MIN_VALUE;
  }

  private BigInteger shift(long bitsLeft) {
    if (signum() == 0) return ZERO;
    long length = bitLength() + bitsLeft;
    if (bitsLeft >= 0) {
      checkSize(length);
      return length < 64 ? valueOf(low << bitsLeft) : new BigInteger(Words.shiftLeft(words(), (int) bitsLeft));
    }
    if (length <= 0) return valueOf(signum() >> 1);
    if (big == null) return valueOf(low >> -bitsLeft);
    return signum() < 0 ? not().shift(bitsLeft).not() : new BigInteger(Words.shiftRight(big, (int) -bitsLeft));
  }

  private BigInteger combine(BigInteger other, IntBinaryOperator operator) {
    int[] first = words();
    int[] second = other.words();
    int[] result = new int[Math.max(first.length, second.length)];
    for (int i = 0; i < result.length; i++) result[i] = operator.applyAsInt(Words.at(first, i), Words.at(second, i));
    return new BigInteger(result);
  }

  private static BigInteger parse(String text, int radix) {
    int length = text.length();
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
      throw new NumberFormatException("Radix out of range");
    }
    if (text.lastIndexOf('-') > 0 || text.lastIndexOf('+') > 0) {
      throw new NumberFormatException("Illegal embedded sign character");
    }
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if (start == length) throw new NumberFormatException("Zero length BigInteger");
    while (start < length && Character.digit(text.charAt(start), radix) == 0) start++;

    // Java reads groups of digits that fit an int, counted from the end; its error message quotes the group.
    int groupDigits = 0;
    long groupBase = 1;
    for (; groupBase * radix <= Integer.MAX_VALUE; groupBase *= radix) groupDigits++;
    BigInteger value = ZERO;
    for (int end = start + (length - start - 1) % groupDigits + 1; start < length; start = end, end += groupDigits) {
      value = value.multiply(valueOf(groupBase)).add(valueOf(Integer.parseInt(text.substring(start, end), radix)));
    }
    return text.startsWith("-") ? value.negate() : value;
  }

  private static int[] fromTwosComplement(byte[] bytes, int offset, int length) {
    if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return Words.fromBytes(bytes, offset, length, length == 0 ? 0 : bytes[offset] >> 7);
  }

  private static BigInteger fromMagnitude(int signum, byte[] bytes, int offset, int length) {
    if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
    Objects.checkFromIndexSize(offset, length, bytes.length);
    BigInteger magnitude = new BigInteger(Words.fromBytes(bytes, offset, length, 0));
    if (signum == 0 && magnitude.signum() != 0) throw new NumberFormatException("signum-magnitude mismatch");
    return signum < 0 ? magnitude.negate() : magnitude;
  }

  private static byte[] randomBits(int count, Random random) {
    if (count < 0) throw new IllegalArgumentException("numBits must be non-negative");
    byte[] bytes = new byte[(int) ((count + 7L) / 8)];
    if (count == 0) return bytes;
    random.nextBytes(bytes);
    bytes[0] &= 0xFF >> 8 * bytes.length - count;
    return bytes;
  }

  private static int checkBit(int index) {
    if (index < 0) throw new ArithmeticException("Negative bit address");
    return index;
  }

  private static void checkModulus(BigInteger modulus) {
    if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
  }

  private static void checkSize(long bits) {
    if (bits > Integer.MAX_VALUE) throw new ArithmeticException("BigInteger would overflow supported range");
  }
}
