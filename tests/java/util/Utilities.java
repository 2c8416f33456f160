import static support.Outcomes.*;

import java.util.*;
import java.util.function.*;

public class Utilities {
  enum Day { MON, TUE, WED, THU, FRI }

  static void arrays() {
    int[] numbers = {5, 3, 8, 1};
    String[] words = {"b", "a", null};
    show(() -> all(Arrays.copyOf(numbers, 6), Arrays.copyOfRange(words, 1, 5), Arrays.hashCode(numbers), Arrays.hashCode(words)));
    show(() -> Arrays.copyOfRange(numbers, 3, 2));
    show(() -> Arrays.copyOfRange(numbers, 5, 6));
    show(() -> Arrays.copyOf(numbers, -1));
    show(() -> all(Arrays.equals(numbers, numbers.clone()), Arrays.compare(numbers, new int[] {5, 4}), Arrays.mismatch(words, new String[] {"b"})));
    show(() -> all(Arrays.deepHashCode(new Object[] {numbers, words}), Arrays.deepEquals(new int[][] {{1}}, new int[][] {{1}})));
    show(() -> all(Arrays.toString((long[]) null), Arrays.toString(new float[] {1, .5f}), Arrays.toString(new byte[] {-1})));
    show(() -> all(Arrays.hashCode(new double[] {1.5}), Arrays.hashCode(new boolean[] {true}), Arrays.hashCode(new long[] {-5})));
    show(() -> all(Arrays.compareUnsigned(new byte[] {-1}, new byte[] {1}), Arrays.compareUnsigned(new int[] {-1}, new int[] {-1, 2})));
    Arrays.setAll(numbers, i -> i * i);
    Arrays.fill(words, 1, 3, "z");
    show(() -> all(numbers, words, Arrays.binarySearch(words, "c"), Arrays.stream(numbers, 1, 3).sum()));
    Arrays.parallelPrefix(numbers, Integer::sum);
    Arrays.parallelSort(words, Comparator.reverseOrder());
    show(() -> all(numbers, words, Arrays.copyOf(words, 1, Object[].class).getClass()));
  }

  static void collections() {
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
    show(() -> all(Collections.binarySearch(list, 6), Collections.binarySearch(list, 9), Collections.indexOfSubList(list, List.of(3, 4))));
    Collections.shuffle(list, new Random(42));
    show(() -> list);
    Collections.rotate(list, -3);
    Collections.swap(list, 0, 7);
    Collections.replaceAll(list, 2, 5);
    show(() -> all(list, Collections.max(list), Collections.min(list, Collections.reverseOrder()), Collections.frequency(list, 5)));
    show(() -> Collections.max(new ArrayList<Integer>()));
    show(() -> all(Collections.disjoint(list, Set.of(2)), Collections.addAll(list, 0, 0), Collections.synchronizedList(list)));
    show(() -> {
      Collections.copy(new ArrayList<>(), list);
      return null;
    });
    show(() -> all(Collections.singletonMap(1, 2), Collections.singleton(1), Collections.emptyMap(), Collections.emptySet()));
    show(() -> Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2))).entrySet().iterator().next().setValue(1));
    show(() -> Set.of(1, 1));
    show(() -> Map.of(1, 1, 1, 2));
    show(() -> Map.ofEntries(Map.entry("k", 1)).equals(new TreeMap<>(Map.of("k", 1))));
    LinkedHashMap<String, Integer> linked = new LinkedHashMap<>(Map.of("b", 1));
    linked.putFirst("a", 0);
    linked.put("c", 2);
    show(() -> all(linked.lastEntry(), linked.reversed(), linked.sequencedKeySet().getFirst(), new LinkedHashSet<>(list).reversed()));
    show(() -> {
      for (String key : linked.keySet()) linked.remove(key);
      return linked;
    });
  }

  static void smallClasses() {
    EnumMap<Day, Integer> days = new EnumMap<>(Day.class);
    days.put(Day.THU, 4);
    days.merge(Day.MON, 1, Integer::sum);
    show(() -> all(days, EnumSet.range(Day.TUE, Day.THU), EnumSet.complementOf(EnumSet.of(Day.WED)), EnumSet.copyOf(days.keySet())));
    BitSet bits = new BitSet();
    bits.set(3, 9);
    bits.flip(60, 70);
    bits.clear(5);
    show(() -> all(bits, bits.cardinality(), bits.length(), bits.size(), bits.hashCode(), bits.nextClearBit(60), bits.previousSetBit(50)));
    show(() -> all(bits.get(4, 62), bits.toLongArray(), bits.toByteArray(), BitSet.valueOf(new byte[] {5, -128}), bits.stream().sum()));
    show(() -> bits.get(-1));
    Optional<String> some = Optional.of("x");
    show(() -> all(some.map(String::length), some.filter(String::isEmpty), some.flatMap(s -> Optional.empty()).or(() -> some), some.hashCode()));
    show(() -> Optional.empty().get());
    show(() -> all(OptionalInt.of(1), OptionalDouble.empty().orElse(2), OptionalLong.empty().getAsLong()));
    show(() -> all(Objects.hash(1, "a", null), Objects.toString(null, "-"), Objects.requireNonNullElse(null, 1)));
    show(() -> Objects.requireNonNull(null, "name"));
    show(() -> new StringJoiner(",", "[", "]").setEmptyValue("none") + " " + new StringJoiner("-").add("a").merge(new StringJoiner("+").add("b").add(null)));
    UUID id = UUID.nameUUIDFromBytes("job".getBytes());
    show(() -> all(id, id.version(), id.variant(), id.hashCode(), UUID.fromString(id.toString()).equals(id), UUID.randomUUID().version()));
    show(() -> UUID.fromString("nothing"));
    Map<String, Integer> byIdentity = new IdentityHashMap<>();
    byIdentity.put(new String("a"), 1);
    byIdentity.put(new String("a"), 2);
    show(() -> all(byIdentity.size(), byIdentity.get("a")));
  }

  static void randoms() {
    Random random = new Random(2024);
    byte[] bytes = new byte[6];
    random.nextBytes(bytes);
    show(() -> all(bytes, random.nextInt(), random.nextInt(10), random.nextInt(64), random.nextInt(-5, 1 << 30), random.nextLong()));
    show(() -> all(random.nextLong(1000), random.nextLong(-8, 8), random.nextFloat(), random.nextDouble(), random.nextBoolean()));
    show(() -> all(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextDouble(2, 5), random.nextFloat(3)));
    show(() -> all(random.ints(4, 0, 100).toArray(), random.longs(2, 5, 50).toArray(), random.doubles(2).toArray(), random.ints().limit(2).toArray()));
    show(() -> random.nextInt(0));
    SplittableRandom splittable = new SplittableRandom(9);
    show(() -> all(splittable.nextInt(), splittable.nextInt(10), splittable.nextInt(64), splittable.nextInt(3, 9), splittable.nextLong(77)));
    show(() -> all(splittable.nextDouble(), splittable.nextFloat(), splittable.nextBoolean(), splittable.split().nextLong(), splittable.ints(3, 0, 9).toArray()));
  }

  public static void main(String[] args) throws Exception {
    arrays();
    collections();
    smallClasses();
    randoms();
    Properties properties = new Properties();
    properties.load(new java.io.StringReader("# note\na = 1\nb:two \\\n  words\nc\\ d\\u0041 x\\ty\n!no\nempty"));
    show(() -> all(new TreeMap<>(properties), properties.getProperty("z", "default")));
  }
}

/* expected output
[[5, 3, 8, 1, 0, 0], [a, null, null, null], 1075608, 126976]
java.lang.IllegalArgumentException: 3 > 2
java.lang.ArrayIndexOutOfBoundsException: arraycopy: length -1 is negative
java.lang.NegativeArraySizeException: -1
[true, -1, 1]
[33471785, true]
[null, [1.0, 0.5], [-1]]
[1073217567, 1262, 35]
[254, -1]
[[0, 1, 4, 9], [b, z, z], -2, 5]
[[0, 1, 5, 14], [z, z, b], class [Ljava.lang.Object;]
[5, -9, 2]
[3, 7, 4, 2, 5, 1, 8, 6]
[[4, 5, 1, 8, 6, 3, 7, 5], 8, 8, 2]
java.util.NoSuchElementException
[true, true, [4, 5, 1, 8, 6, 3, 7, 5, 0, 0]]
java.lang.IndexOutOfBoundsException: Source does not fit in dest
[{1=2}, [1], {}, []]
java.lang.UnsupportedOperationException
java.lang.IllegalArgumentException: duplicate element: 1
java.lang.IllegalArgumentException: duplicate key: 1
true
[c=2, {c=2, b=1, a=0}, a, [0, 7, 3, 6, 8, 1, 5, 4]]
java.util.ConcurrentModificationException
[{MON=1, THU=4}, [TUE, WED, THU], [MON, TUE, THU, FRI], [MON, THU]]
[{3, 4, 6, 7, 8, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69}, 15, 70, 128, -268434060, 70, 8]
[{0, 2, 3, 4, 56, 57}, [-1152921504606846504, 63], [-40, 1, 0, 0, 0, 0, 0, -16, 63], {0, 2, 15}, 673]
java.lang.IndexOutOfBoundsException: bitIndex < 0: -1
[Optional[1], Optional.empty, Optional[x], 120]
java.util.NoSuchElementException: No value present
java.util.NoSuchElementException: No value present
[33759, -, 1]
java.lang.NullPointerException: name
none a-b+null
[9dddd5ce-1b13-35bc-897f-eeb871842d4b, 3, 2, 2117411713, true, 4]
java.lang.IllegalArgumentException: Invalid UUID string: nothing
[2, null]
[[21, -6, 82, -98, 5, 90], 808734373, 0, 59, 202218654, -5645450778257409532]
[119, 4, 0.0701623, 0.49480492586390856, false]
[-1.0351354402672572, -0.6236513369652004, -0.025535259630852295, 4.198823110553595, 0.57174057]
[[42, 89, 33, 68], [26, 11], [0.4975748619436392, 0.8888707035491855], [-950629422, 1478758221]]
java.lang.IllegalArgumentException: bound must be positive
[963230174, 7, 14, 8, 23]
[0.11460808792667765, 0.38622868, true, 2947151567410740979, [2, 8, 2]]
[{a=1, b=two words, c dA=x	y, empty=}, default]
*/
