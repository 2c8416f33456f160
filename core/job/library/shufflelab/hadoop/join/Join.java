package shufflelab.hadoop.join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;

/** Merges sorted sources. For each key it gives every combination of their values, or the last source's values. */
public final class Join extends JoinSource {
  private final String operator;
  private final JoinSource[] sources;
  private final JoinApi api;
  private final Configuration conf;
  private final WritableComparator order;
  private final WritableComparable key;
  private final Writable[] places;
  private final BitSet filled = new BitSet();
  private final Writable tuple;
  // For the current key: each source's values, and which of them is in its place.
  private final List<Writable>[] values;
  private final int[] chosen;
  private Writable row;
  private boolean started;

  Join(String operator, JoinSource[] sources, JoinApi api, Configuration conf) throws IOException {
    this.operator = operator;
    this.sources = sources;
    this.api = api;
    this.conf = conf;
    key = createKey();
    order = key == null ? null : orderOf(key.getClass(), conf);
    places = newPlaces();
    tuple = api.tuple(places, filled);
    values = new List[sources.length];
    Arrays.fill(values, List.of());
    chosen = new int[sources.length];
  }

  static WritableComparator orderOf(Class<?> keyClass, Configuration conf) {
    Class<?> custom = conf.getClass(JoinExpression.COMPARATOR, null);
    if (custom != null) return (WritableComparator) ReflectionUtils.newInstance(custom, conf);
    return WritableComparator.get(keyClass.asSubclass(WritableComparable.class), conf);
  }

  /** Moves to the next row. */
  public boolean next() throws IOException, InterruptedException {
    while (!nextOfKey()) {
      if (head() == null) return false;
      load(head());
    }
    return true;
  }

  public WritableComparable key() {
    return key;
  }

  /** Valid until the next row. An unset place of a tuple keeps its last value, as in Hadoop. */
  public Writable row() {
    return row;
  }

  public WritableComparable createKey() {
    WritableComparable made = null;
    for (JoinSource source : sources) {
      WritableComparable other = source.createKey();
      if (made != null && other != null && made.getClass() != other.getClass()) {
        throw new ClassCastException("Child key classes fail to agree");
      }
      if (made == null) made = other;
    }
    return made;
  }

  public Writable createValue() {
    if (!overrides()) return api.tuple(newPlaces(), new BitSet());
    Writable value = null;
    for (JoinSource source : sources) {
      if (value == null || value instanceof NullWritable) value = source.createValue();
    }
    return value;
  }

  public float progress() throws IOException, InterruptedException {
    float least = 1;
    for (JoinSource source : sources) least = Math.min(least, source.progress());
    return least;
  }

  public void close() throws IOException {
    for (JoinSource source : sources) source.close();
  }

  WritableComparable head() {
    WritableComparable least = null;
    for (JoinSource source : sources) {
      WritableComparable head = source.head();
      if (head != null && (least == null || order.compare(head, least) < 0)) least = head;
    }
    return least;
  }

  List<Writable> take(WritableComparable wanted) throws IOException, InterruptedException {
    load(wanted);
    List<Writable> rows = new ArrayList<>();
    while (nextOfKey()) rows.add(WritableUtils.clone(row, conf));
    return rows;
  }

  private boolean overrides() {
    return operator.equals("override");
  }

  private Writable[] newPlaces() {
    Writable[] made = new Writable[sources.length];
    for (int i = 0; i < made.length; i++) made[i] = sources[i].createValue();
    return made;
  }

  private void load(WritableComparable wanted) throws IOException, InterruptedException {
    ReflectionUtils.copy(conf, wanted, key);
    for (int i = 0; i < sources.length; i++) {
      WritableComparable head = sources[i].head();
      boolean has = head != null && order.compare(key, head) == 0;
      if (has && overrides()) Arrays.fill(values, List.of());
      values[i] = has ? sources[i].take(key) : List.of();
    }
    started = false;
  }

  private boolean nextOfKey() throws IOException {
    do {
      if (!nextCombination()) return false;
    } while (operator.equals("inner") && filled.cardinality() < sources.length);
    row = overrides() ? places[filled.nextSetBit(0)] : tuple;
    return true;
  }

  // Counts like an odometer, the last source fastest.
  private boolean nextCombination() throws IOException {
    int turned = started ? sources.length - 1 : -1;
    for (; turned >= 0 && chosen[turned] + 1 >= values[turned].size(); turned--) {
      // Hadoop goes through a nested join's rows only once for a key.
      if (sources[turned] instanceof Join) values[turned] = List.of();
    }
    if (started && turned < 0) {
      Arrays.fill(values, List.of());
      return false;
    }
    if (started) chosen[turned]++;
    started = true;
    Arrays.fill(chosen, turned + 1, chosen.length, 0);
    for (int i = 0; i < sources.length; i++) {
      filled.set(i, !values[i].isEmpty());
      if (filled.get(i)) ReflectionUtils.copy(conf, values[i].get(chosen[i]), places[i]);
    }
    return !filled.isEmpty();
  }
}
