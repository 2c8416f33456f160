package java.security;

import java.util.Arrays;
import java.util.Random;
import shufflelab.lang.Seeds;

/** A generator that no seed of the program's decides. Its numbers follow from the run's seed, and keep no secret. */
public class SecureRandom extends Random {
  public SecureRandom() {}

  public SecureRandom(byte[] seed) {}

  public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
    return new SecureRandom();
  }

  /** A seed only adds to what the generator has. */
  public void setSeed(long seed) {
    super.setSeed(seed ^ Seeds.next());
  }

  public void setSeed(byte[] seed) {
    setSeed(Arrays.hashCode(seed));
  }

  public byte[] generateSeed(int length) {
    if (length < 0) throw new IllegalArgumentException("numBytes cannot be negative");
    byte[] seed = new byte[length];
    nextBytes(seed);
    return seed;
  }
}
