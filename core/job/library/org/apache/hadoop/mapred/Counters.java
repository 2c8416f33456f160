package org.apache.hadoop.mapred;

import java.util.Collection;
import java.util.StringJoiner;
import org.apache.hadoop.mapreduce.counters.AbstractCounters;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import shufflelab.job.CounterLimit;
import shufflelab.job.CounterTable;

/** A job's counters. */
public class Counters extends AbstractCounters<Counters.Counter, Counters.Group> {
  public Counters() {}

  public Counters(org.apache.hadoop.mapreduce.Counters counters) {
    addAll(counters);
  }

  public static Counters sum(Counters a, Counters b) {
    Counters sum = new Counters();
    sum.addAll(a);
    sum.addAll(b);
    return sum;
  }

  protected Group newGroup(String name, CounterLimit limit) {
    return new Group(name, limit);
  }

  public Collection<String> getGroupNames() {
    return (Collection<String>) super.getGroupNames();
  }

  @Deprecated
  public Counter findCounter(String group, int id, String name) {
    return findCounter(group, name);
  }

  public void incrCounter(Enum<?> key, long amount) {
    findCounter(key).increment(amount);
  }

  public void incrCounter(String group, String counter, long amount) {
    findCounter(group, counter).increment(amount);
  }

  public long getCounter(Enum<?> key) {
    return findCounter(key).getValue();
  }

  @Deprecated
  public int size() {
    return countCounters();
  }

  public String makeCompactString() {
    StringJoiner text = new StringJoiner(",");
    for (Group group : this) {
      for (Counter counter : group) {
        text.add(group.getDisplayName() + "." + counter.getDisplayName() + ":" + counter.getValue());
      }
    }
    return text.toString();
  }

  /** A named number that is summed over a job's tasks. */
  public static class Counter extends GenericCounter {
    public Counter() {}

    protected Counter(String name, String displayName, long value) {
      super(name, displayName, value);
    }

    public long getCounter() {
      return getValue();
    }

    @Deprecated
    public boolean contentEquals(Counter counter) {
      return equals(counter);
    }
  }

  /** Counters that belong together. */
  public static class Group extends CounterTable<Counter> {
    Group(String name, CounterLimit limit) {
      super(name, limit);
    }

    protected Counter newCounter(String name, String displayName, long value) {
      return new Counter(name, displayName, value);
    }

    public long getCounter(String counterName) {
      Counter counter = findCounter(counterName, false);
      return counter == null ? 0 : counter.getValue();
    }

    @Deprecated
    public Counter getCounter(int id, String name) {
      return findCounter(name);
    }

    public Counter getCounterForName(String name) {
      return findCounter(name);
    }
  }
}
