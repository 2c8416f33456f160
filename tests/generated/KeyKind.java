import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.lib.KeyFieldBasedComparator;

/** The map output key classes: how to make a key from two small numbers, and the comparators written for each. */
enum KeyKind {
  WORD((a, b) -> new Text(word(a)), Orders.TextDescending.class, Orders.TextAsString.class),
  FIELDS((a, b) -> new Text(word(a) + ":" + (b * 7 - 20) + (b % 3 == 0 ? "" : ".5:" + word(b))),
      KeyFieldBasedComparator.class, Orders.TextFirstField.class),
  BYTES((a, b) -> new BytesWritable(word(a).getBytes(StandardCharsets.UTF_8))),
  INT((a, b) -> new IntWritable(number(a)), Orders.IntDescending.class, Orders.LeadingInt.class),
  LONG((a, b) -> new LongWritable(wide(a)), LongWritable.DecreasingComparator.class, Orders.LeadingInt.class),
  VINT((a, b) -> new VIntWritable(number(a))),
  VLONG((a, b) -> new VLongWritable(wide(a))),
  SHORT((a, b) -> new ShortWritable((short) number(a))),
  BYTE((a, b) -> new ByteWritable((byte) number(a))),
  BOOLEAN((a, b) -> new BooleanWritable(a % 2 == 0)),
  FLOAT((a, b) -> new FloatWritable((float) real(a))),
  DOUBLE((a, b) -> new DoubleWritable(real(a)), Orders.DoubleDescending.class),
  NULL((a, b) -> NullWritable.get()),
  PAIR((a, b) -> new Keys.Pair().with(number(a), number(b)), Orders.PairFirst.class, Orders.PairHalving.class,
      Orders.LeadingInt.class),
  SUBTRACTED((a, b) -> new Keys.Subtracted().with(number(a), number(b)), Orders.LeadingInt.class),
  HALF_COMPARED((a, b) -> new Keys.HalfCompared().with(number(b), number(a))),
  NEVER_EQUAL((a, b) -> new Keys.NeverEqual().with(number(a), number(b)), Orders.LeadingInt.class),
  CROSSED((a, b) -> new Keys.Crossed().with(number(a), number(b))),
  TWO_WAY((a, b) -> new Keys.TwoWay().with(number(a), number(b))),
  STALE((a, b) -> new Keys.Stale().with(number(a), b)),
  SWAPPED((a, b) -> new Keys.Swapped().with(number(b), number(a))),
  REGISTERED((a, b) -> new Keys.Registered().with(number(a), number(b)), Orders.LeadingInt.class),
  EVENT((a, b) -> new Keys.Event().with(word(a), wide(b)), Orders.EventName.class),
  TRUNCATED((a, b) -> new Keys.Truncated().with(word(a), wide(b))),
  CASELESS((a, b) -> new Keys.Caseless().with(word(a), wide(b))),
  CHAINED((a, b) -> new Keys.Chained().with(word(a), wide(b))),
  NESTED((a, b) -> new Keys.Nested().with(word(a), number(b / 4), real(b)), Orders.NestedNameAndYear.class),
  SCORED((a, b) -> new Keys.Scored().with(real(a), b)),
  LONGEST_FIRST((a, b) -> new Keys.LongestFirst().with(word(a)));

  interface Maker {
    Writable make(int major, int minor);
  }

  // The last four sort differently as UTF-8, as UTF-16 and as writeUTF's bytes.
  private static final String[] STEMS = {
    "a", "", "A", "ab", "a common prefix, ", "abcdefgh", "abcdefg", "x".repeat(130), "é", "\0", "\uFF5E", "\uD83D\uDE00"
  };
  private static final int[] INTS = {0, -1, 1, Integer.MAX_VALUE, Integer.MIN_VALUE, 128, -113, 2_000_000_000};
  private static final long[] LONGS = {0, -1, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE, 1L << 31, 1};
  private static final double[] REALS = {0.0, -0.0, 1.5, -1.5, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.NaN};

  final Maker maker;
  final List<Class<?>> comparators;

  KeyKind(Maker maker, Class<?>... comparators) {
    this.maker = maker;
    this.comparators = List.of(comparators);
  }

  private static String word(int index) {
    return STEMS[index % STEMS.length] + (index < STEMS.length ? "" : word(index / STEMS.length - 1));
  }

  private static int number(int index) {
    return index < INTS.length ? INTS[index] : index * 0x9E3779B1 >> index % 32;
  }

  private static long wide(int index) {
    return index < LONGS.length ? LONGS[index] : index * 0x9E3779B97F4A7C15L >> index % 64;
  }

  private static double real(int index) {
    return index < REALS.length ? REALS[index] : number(index) / 7.0;
  }
}
