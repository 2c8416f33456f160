import static support.Outcomes.*;

import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.*;

/** commons-lang's checks and null-safe functions, and what can be told of numbers that have no seed. */
public class CommonsObjects {
  /** Every value that many draws give. */
  static Set<Object> range(Callable<Object> draw) throws Exception {
    Set<Object> seen = new TreeSet<>();
    for (int i = 0; i < 200; i++) seen.add(draw.call());
    return seen;
  }

  public static void main(String[] args) {
    for (Object value : all(null, "", " ", new int[0], new int[1], List.of(), Map.of(1, 2), Optional.empty(), 0)) {
      show(() -> all(ObjectUtils.isEmpty(value), ObjectUtils.isNotEmpty(value), ObjectUtils.defaultIfNull(value, 7)));
    }
    for (String[] texts : new String[][] {null, {}, {null}, {null, "b", "a", null, "c"}, {"a"}}) {
      Object[] values = texts;
      show(() -> all(ObjectUtils.firstNonNull(texts), ObjectUtils.min(texts), ObjectUtils.max(texts)));
      show(() -> all(ObjectUtils.allNull(values), ObjectUtils.anyNull(values), ObjectUtils.allNotNull(values)));
      show(() -> Validate.notEmpty(texts));
    }
    for (String text : new String[] {null, "", " ", "c"}) {
      show(() -> all(ObjectUtils.compare(text, "a"), ObjectUtils.compare(text, null, true),
          ObjectUtils.hashCode(text)));
      show(() -> all(ObjectUtils.toString(text), ObjectUtils.toString(text, "-"), ObjectUtils.notEqual(text, "c")));
      show(() -> Validate.notNull(text));
      show(() -> Validate.notEmpty(text));
      show(() -> Validate.notBlank(text));
      show(() -> Validate.notBlank(text, "%s is %d%%", "it", 5));
    }
    show(() -> Validate.notEmpty(List.of()));
    show(() -> Validate.notEmpty(Map.of()));
    fails(() -> Validate.isTrue(false));
    fails(() -> Validate.isTrue(false, "100%"));
    fails(() -> Validate.isTrue(false, "%d", 3));
    fails(() -> Validate.isTrue(false, "%.1f", 3f));
    fails(() -> Validate.isTrue(true, "%d", "unused"));

    show(() -> range(() -> RandomUtils.nextInt(2, 5)));
    show(() -> range(() -> RandomUtils.nextLong(4, 4)));
    show(() -> range(() -> (int) RandomUtils.nextDouble(1, 3) + " " + (int) RandomUtils.nextFloat(0, 2)));
    show(() -> range(
        () -> RandomUtils.nextBoolean() + " " + (RandomUtils.nextInt() < 0 || RandomUtils.nextLong() < 0)));
    show(() -> RandomUtils.nextInt(5, 2));
    show(() -> RandomUtils.nextDouble(-1, 2));
    show(() -> RandomUtils.nextBytes(3).length);
    show(() -> RandomUtils.nextBytes(-1));
    show(() -> range(() -> org.apache.commons.lang.math.RandomUtils.nextInt(3)));
    show(() -> range(() -> org.apache.commons.lang.math.RandomUtils.nextInt() < 0));
    show(() -> range(() -> RandomStringUtils.random(2, "ab")));
    show(() -> range(() -> RandomStringUtils.randomAlphabetic(4).matches("[a-zA-Z]{4}")));
    show(() -> range(() -> RandomStringUtils.randomAlphanumeric(1).matches("[0-9]")));
    show(() -> range(() -> org.apache.commons.lang.RandomStringUtils.randomNumeric(3).matches("[0-9]{3}")));
    show(() -> org.apache.commons.lang.RandomStringUtils.randomNumeric(-1));
    show(() -> range(() -> new SecureRandom(new byte[] {1}).nextInt(3)));
    show(() -> range(() -> {
      SecureRandom seeded = new SecureRandom();
      seeded.setSeed(1);
      return seeded.nextBoolean();
    }));
    show(() -> new SecureRandom().generateSeed(5).length);
  }
}

/* expected output
[true, false, 7]
[true, false, ]
[false, true,  ]
[true, false, []]
[false, true, [0]]
[true, false, []]
[false, true, {1=2}]
[true, false, Optional.empty]
[false, true, 0]
[null, null, null]
[true, true, false]
java.lang.NullPointerException: The validated array is empty
[null, null, null]
[true, false, true]
java.lang.IllegalArgumentException: The validated array is empty
[null, null, null]
[true, true, false]
[null]
[b, a, c]
[false, true, false]
[null, b, a, null, c]
[a, a, a]
[false, false, true]
[a]
[-1, 0, 0]
[, -, true]
java.lang.NullPointerException: The validated object is null
java.lang.NullPointerException: The validated character sequence is empty
java.lang.NullPointerException: The validated character sequence is blank
java.lang.NullPointerException: it is 5%
[-1, -1, 0]
[, , true]

java.lang.IllegalArgumentException: The validated character sequence is empty
java.lang.IllegalArgumentException: The validated character sequence is blank
java.lang.IllegalArgumentException: it is 5%
[-65, -1, 32]
[ ,  , true]
 
 
java.lang.IllegalArgumentException: The validated character sequence is blank
java.lang.IllegalArgumentException: it is 5%
[2, -1, 99]
[c, c, false]
c
c
c
c
java.lang.IllegalArgumentException: The validated collection is empty
java.lang.IllegalArgumentException: The validated map is empty
java.lang.IllegalArgumentException: The validated expression is false
java.lang.IllegalArgumentException: 100%
java.lang.IllegalArgumentException: 3
java.lang.IllegalArgumentException: 3.0
fine
[2, 3, 4]
[4]
[1 0, 1 1, 2 0, 2 1]
[false false, true false]
java.lang.IllegalArgumentException: Start value must be smaller or equal to end value.
java.lang.IllegalArgumentException: Both range values must be non-negative.
3
java.lang.IllegalArgumentException: Count cannot be negative.
[0, 1, 2]
[false]
[aa, ab, ba, bb]
[true]
[false, true]
[true]
java.lang.IllegalArgumentException: Requested random string length -1 is less than 0.
[0, 1, 2]
[false, true]
5
*/
