package java.util;

import java.util.random.RandomGenerator;
import shufflelab.lang.Seeds;

/** Steele, Lea and Flood's SplitMix: a counter with an odd step, whose values are scrambled. */
public final class SplittableRandom implements RandomGenerator {
  private static final long GOLDEN_STEP = 0x9E3779B97F4A7C15L;

  private final long step;
  private long counter;

  public SplittableRandom() {
    this(Seeds.next());
  }

  public SplittableRandom(long seed) {
    this(seed, GOLDEN_STEP);
  }

  private SplittableRandom(long seed, long step) {
    this.step = step;
    counter = seed;
  }

  public long nextLong() {
    return fold(fold(fold(counter += step, 30) * 0xBF58476D1CE4E5B9L, 27) * 0x94D049BB133111EBL, 31);
  }

  public int nextInt() {
    return (int) (fold(fold(counter += step, 33) * 0x62A9D9ED799705F5L, 28) * 0xCB24D0A5C88C35B3L >>> 32);
  }

  public SplittableRandom split() {
    long seed = nextLong();
    long odd = fold(fold(fold(counter += step, 33) * 0xFF51AFD7ED558CCDL, 33) * 0xC4CEB9FE1A85EC53L, 33) | 1;
    // A step whose neighbouring bits seldom differ would scramble badly.
    return new SplittableRandom(seed, Long.bitCount(fold(odd, 1)) < 24 ? odd ^ 0xAAAAAAAAAAAAAAAAL : odd);
  }

  private static long fold(long bits, int distance) {
    return bits ^ bits >>> distance;
  }
}
