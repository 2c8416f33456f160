package shufflelab.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.counters.CounterGroupBase;

/** The group of either API. */
public abstract class CounterTable<T extends Counter> implements CounterGroupBase<T> {
  private static final int NAME_LIMIT = 64;

  private final Map<String, T> counters = new HashMap<>();
  private final List<T> inOrderAdded = new ArrayList<>();
  private final String name;
  private final CounterLimit limit;
  private String displayName;

  protected CounterTable(String name, CounterLimit limit) {
    this.name = name;
    this.limit = limit;
    displayName = name;
  }

  protected abstract T newCounter(String name, String displayName, long value);

  public String getName() {
    return name;
  }

  public String getDisplayName() {
    return displayName;
  }

  public void setDisplayName(String displayName) {
    this.displayName = displayName;
  }

  public void addCounter(T counter) {
    if (!isFramework()) limit.addCounter();
    T replaced = counters.put(counter.getName(), counter);
    if (replaced != null) inOrderAdded.remove(replaced);
    inOrderAdded.add(counter);
  }

  public T addCounter(String counterName, String displayName, long value) {
    T counter = findCounter(counterName, displayName);
    counter.setValue(value);
    return counter;
  }

  public T findCounter(String counterName, String displayName) {
    T counter = findCounter(counterName, false);
    if (counter != null) return counter;
    counter = newCounter(CounterLimit.shorten(counterName, NAME_LIMIT), displayName, 0);
    addCounter(counter);
    return counter;
  }

  public T findCounter(String counterName, boolean create) {
    return create ? findCounter(counterName) : counters.get(CounterLimit.shorten(counterName, NAME_LIMIT));
  }

  public T findCounter(String counterName) {
    T counter = counters.get(counterName);
    return counter != null ? counter : findCounter(counterName, CounterLimit.shorten(counterName, NAME_LIMIT));
  }

  public int size() {
    return counters.size();
  }

  public void incrAllCounters(CounterGroupBase<T> other) {
    for (T counter : other) findCounter(counter.getName(), counter.getDisplayName()).increment(counter.getValue());
  }

  public CounterGroupBase<T> getUnderlyingGroup() {
    return this;
  }

  public Iterator<T> iterator() {
    return isFramework() ? new ArrayList<>(inOrderAdded).iterator() : new TreeMap<>(counters).values().iterator();
  }

  public boolean equals(Object other) {
    return other instanceof CounterTable<?> that && counters.equals(that.counters);
  }

  public int hashCode() {
    return counters.hashCode();
  }

  private boolean isFramework() {
    return name.equals(CounterLimit.FRAMEWORK_GROUP);
  }
}
