import java.io.IOException;
import java.util.Iterator;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;

/** What one mapper, partitioner, combiner or reducer of a generated job does, under either API. */
final class Work {
  interface Sink {
    void write(Object key, Object value) throws IOException, InterruptedException;
  }

  private static final String PADDING = "-".repeat(3000);

  private final Plan plan;
  private int calls;

  Work(Configuration conf) {
    plan = new Plan(conf);
  }

  /** A line's length says how many records it makes, and its bytes and offset which. */
  void map(long offset, Text line, Sink sink) throws IOException, InterruptedException {
    Random random = new Random(line.hashCode() * 31L + offset);
    for (int left = line.getLength() * (plan.size == Plan.Size.SPILLS_OF_MANY_RECORDS ? 20 : 1); left > 0; left--) {
      int number = random.nextInt(1 << 1 + random.nextInt(20));
      int padding = plan.size == Plan.Size.SPILLS_OF_LONG_VALUES ? random.nextInt(PADDING.length()) : 0;
      sink.write(key(nextKey(random), random.nextInt(plan.distinctMinors)), value(number, padding));
      calls++;
    }
  }

  private int nextKey(Random random) {
    return switch (plan.arrival) {
      case RANDOM -> random.nextInt(plan.distinctKeys);
      case SKEWED -> random.nextInt(1 + random.nextInt(1 + random.nextInt(plan.distinctKeys)));
      case ASCENDING -> calls / 3;
      case DESCENDING -> 100_000 - calls / 3;
      case CYCLIC -> calls % plan.distinctKeys;
    };
  }

  Writable key(int major, int minor) {
    return plan.key.maker.make(plan.firstKey + major, plan.firstKey + minor);
  }

  Writable value(int number, int padding) {
    return switch (plan.value) {
      case TEXT -> new Text(number + PADDING.substring(0, padding));
      case INT -> new IntWritable(number);
      case LONG -> new LongWritable(number);
    };
  }

  private static int numberOf(Object value) {
    return value instanceof Text text
        ? WritableComparator.hashBytes(text.getBytes(), Math.min(text.getLength(), 8))
        : value.hashCode();
  }

  int partition(Object key, Object value, int partitions) {
    return switch (plan.partition) {
      case BY_TEXT -> Math.floorMod(key.toString().hashCode(), partitions);
      case BY_VALUE -> Math.floorMod(numberOf(value), partitions);
      case ROUND_ROBIN -> calls++ % partitions;
      default -> partitions - 1;
    };
  }

  void fold(boolean combines, Object key, Iterable<Object> values, Sink sink) throws IOException, InterruptedException {
    calls++;
    switch (combines ? plan.combiner : plan.reducer) {
      case COPY -> {
        for (Object value : values) sink.write(key, combines ? value : value(numberOf(value), 0));
      }
      case SUM, WITH_CLEANUP -> sink.write(key, value(sum(values), 0));
      case DIGEST -> {
        int digest = 0;
        for (Object value : values) digest = digest * 31 + numberOf(value) + key.hashCode();
        sink.write(key, value(digest, 0));
      }
      case FIRST_TWO -> {
        Iterator<Object> iterator = values.iterator();
        for (int taken = 0; taken < 2 && iterator.hasNext(); taken++) sink.write(key, iterator.next());
      }
      case UNREAD -> {
        if (calls % 4 != 0) sink.write(key, value(calls, 0));
      }
      case TWO_LOOPS -> {
        sink.write(key, values.iterator().next());
        sink.write(key, value(sum(values), 0));
      }
      case OTHER_KEY -> {
        int sum = sum(values);
        sink.write(key(Math.floorMod(sum, plan.distinctKeys), 0), value(sum, 0));
      }
      case NONE -> throw new IllegalStateException();
    }
  }

  private static int sum(Iterable<Object> values) {
    int sum = 0;
    for (Object value : values) sum += numberOf(value);
    return sum;
  }

  void finishFolding(boolean combines, Sink sink) throws IOException, InterruptedException {
    if ((combines ? plan.combiner : plan.reducer) == Plan.Fold.WITH_CLEANUP) sink.write(key(0, 0), value(calls, 0));
  }
}
