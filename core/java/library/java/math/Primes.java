package java.math;

/** Primality by Miller and Rabin's test. */
final class Primes {
  /** As witnesses, the first thirteen decide every number below 3.3e24. */
  private static final int[] SMALL = {
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97
  };

  private Primes() {}

  static boolean isProbablePrime(BigInteger candidate) {
    if (candidate.compareTo(BigInteger.TWO) < 0) return false;
    for (int prime : SMALL) {
      BigInteger divisor = BigInteger.valueOf(prime);
      if (candidate.remainder(divisor).signum() == 0) return candidate.equals(divisor);
    }
    for (int prime : SMALL) {
      if (provesComposite(BigInteger.valueOf(prime), candidate)) return false;
    }
    return true;
  }

  private static boolean provesComposite(BigInteger witness, BigInteger odd) {
    BigInteger minusOne = odd.subtract(BigInteger.ONE);
    int twos = minusOne.getLowestSetBit();
    BigInteger power = witness.modPow(minusOne.shiftRight(twos), odd);
    if (power.equals(BigInteger.ONE)) return false;
    for (int i = 0; i < twos; i++) {
      if (power.equals(minusOne)) return false;
      power = power.multiply(power).remainder(odd);
    }
    return true;
  }
}
