import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;

/** Everything about one job, drawn from its seed. */
final class Plan {
  static final String SEED = "generated.seed";

  enum Size { TINY, SMALL, MEDIUM, SPILLS_OF_LONG_VALUES, SPILLS_OF_MANY_RECORDS }

  enum Arrival { RANDOM, SKEWED, ASCENDING, DESCENDING, CYCLIC }

  enum Value { TEXT, INT, LONG }

  enum Partition { HASH, BY_TEXT, BY_VALUE, ROUND_ROBIN, ALL_TO_LAST }

  /** What a combiner or a reducer does with a group. */
  enum Fold { NONE, COPY, SUM, DIGEST, FIRST_TWO, UNREAD, TWO_LOOPS, OTHER_KEY, WITH_CLEANUP }

  private static final List<Class<?>> FOR_ANY_KEY = List.of(Orders.Reversed.class, Orders.AllEqual.class,
      Orders.AlwaysLess.class, Orders.NeverZero.class, Orders.Cyclic.class, Orders.Moody.class, Orders.RawBytes.class);

  final int seed;
  final Random random;
  final boolean oldApi;
  final Size size;
  final KeyKind key;
  final Value value;
  final int firstKey;
  final int distinctKeys;
  final int distinctMinors;
  final Arrival arrival;
  final int reducers;
  final Partition partition;
  final Fold combiner;
  final Fold reducer;
  final Class<?> sortOrder;
  final Class<?> grouping;
  final Class<?> combinerGrouping;

  Plan(Configuration conf) {
    this(conf.getInt(SEED, 0));
  }

  Plan(int seed) {
    this.seed = seed;
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    oldApi = chance(40);
    size = chance(15) ? Size.SPILLS_OF_LONG_VALUES
        : chance(2) ? Size.SPILLS_OF_MANY_RECORDS : pick(Size.TINY, Size.SMALL, Size.SMALL, Size.MEDIUM);
    key = chance(30) ? pick(KeyKind.WORD, KeyKind.FIELDS, KeyKind.PAIR, KeyKind.EVENT, KeyKind.NESTED)
        : pick(KeyKind.values());
    value = size == Size.SPILLS_OF_LONG_VALUES || chance(40) ? Value.TEXT : pick(Value.values());
    firstKey = pick(0, 0, 0, 9, 40);
    distinctKeys = pick(1, 3, 8, 30, 200, 5000);
    distinctMinors = pick(1, 3, 12, 100);
    arrival = chance(40) ? Arrival.RANDOM : pick(Arrival.values());
    reducers = chance(4) ? 0 : pick(1, 1, 2, 2, 3, 3, 4, 7);
    partition = chance(50) ? Partition.HASH : pick(Partition.values());
    combiner = chance(45) ? Fold.NONE : pick(Fold.values());
    reducer = chance(30) ? Fold.COPY : pick(Fold.values());
    sortOrder = comparator(25);
    grouping = comparator(15);
    combinerGrouping = combiner == Fold.NONE ? null : comparator(15);
  }

  private Class<?> comparator(int percent) {
    List<Class<?>> choices = !key.comparators.isEmpty() && chance(45) ? key.comparators : FOR_ANY_KEY;
    return choices != FOR_ANY_KEY || chance(percent) ? choices.get(random.nextInt(choices.size())) : null;
  }

  boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  @SafeVarargs
  final <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  boolean spills() {
    return size == Size.SPILLS_OF_LONG_VALUES || size == Size.SPILLS_OF_MANY_RECORDS;
  }

  public String toString() {
    return (oldApi ? "old " : "new ") + size + " " + key + " " + value + " reducers=" + reducers + " " + partition
        + " combiner=" + combiner + " reducer=" + reducer + " sort=" + sortOrder + " grouping=" + grouping
        + " combinerGrouping=" + combinerGrouping;
  }
}
