package org.apache.hadoop.mapreduce.counters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.Counter;
import shufflelab.job.CounterLimit;

/** Counters by group and name. One that is looked up exists from then on. */
public abstract class AbstractCounters<C extends Counter, G extends CounterGroupBase<C>> implements Iterable<G> {
  private static final int NAME_LIMIT = 128;

  private final Map<String, G> groups = new HashMap<>();
  private final Map<Enum<?>, C> byConstant = new HashMap<>();
  private final CounterLimit limit = new CounterLimit();

  protected abstract G newGroup(String name, CounterLimit limit);

  public G addGroup(G group) {
    groups.put(group.getName(), group);
    return group;
  }

  public G addGroup(String name, String displayName) {
    G group = getGroup(name);
    group.setDisplayName(displayName);
    return group;
  }

  public C findCounter(String groupName, String counterName) {
    return getGroup(groupName).findCounter(counterName);
  }

  public C findCounter(Enum<?> key) {
    C counter = byConstant.get(key);
    if (counter == null) byConstant.put(key, counter = findCounter(key.getDeclaringClass().getName(), key.name()));
    return counter;
  }

  public G getGroup(String groupName) {
    G group = groups.get(groupName);
    if (group != null) return group;
    String name = currentName(CounterLimit.shorten(groupName, NAME_LIMIT));
    group = groups.get(name);
    if (group != null) return group;
    if (!name.equals(CounterLimit.FRAMEWORK_GROUP)) limit.addGroup();
    return addGroup(newGroup(name, limit));
  }

  public Iterable<String> getGroupNames() {
    List<String> names = new ArrayList<>();
    for (G group : this) names.add(group.getName());
    return names;
  }

  public Iterator<G> iterator() {
    Map<String, G> others = new TreeMap<>(groups);
    List<G> all = new ArrayList<>();
    G framework = others.remove(CounterLimit.FRAMEWORK_GROUP);
    if (framework != null) all.add(framework);
    all.addAll(others.values());
    return all.iterator();
  }

  public int countCounters() {
    int count = 0;
    for (G group : groups.values()) count += group.size();
    return count;
  }

  public void incrAllCounters(AbstractCounters<C, G> other) {
    addAll(other);
  }

  protected final void addAll(AbstractCounters<?, ?> other) {
    for (CounterGroupBase<?> group : other) {
      G own = addGroup(group.getName(), group.getDisplayName());
      for (Counter counter : group) {
        own.findCounter(counter.getName(), counter.getDisplayName()).increment(counter.getValue());
      }
    }
  }

  public String toString() {
    StringBuilder text = new StringBuilder("Counters: " + countCounters());
    for (G group : this) {
      text.append("\n\t" + group.getDisplayName());
      for (C counter : group) text.append("\n\t\t" + counter.getDisplayName() + "=" + counter.getValue());
    }
    return text.toString();
  }

  public boolean equals(Object other) {
    return other instanceof AbstractCounters<?, ?> that && groups.equals(that.groups);
  }

  public int hashCode() {
    return groups.hashCode();
  }

  private static String currentName(String group) {
    return group.equals("org.apache.hadoop.mapred.Task$Counter") ? CounterLimit.FRAMEWORK_GROUP : group;
  }
}
