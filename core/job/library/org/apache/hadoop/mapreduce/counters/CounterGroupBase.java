package org.apache.hadoop.mapreduce.counters;

import org.apache.hadoop.mapreduce.Counter;

/** Counters that belong together. */
public interface CounterGroupBase<T extends Counter> extends Iterable<T> {
  String getName();

  String getDisplayName();

  void setDisplayName(String displayName);

  void addCounter(T counter);

  T addCounter(String name, String displayName, long value);

  T findCounter(String counterName, String displayName);

  T findCounter(String counterName, boolean create);

  T findCounter(String counterName);

  int size();

  void incrAllCounters(CounterGroupBase<T> other);

  CounterGroupBase<T> getUnderlyingGroup();
}
