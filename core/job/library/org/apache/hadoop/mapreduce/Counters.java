package org.apache.hadoop.mapreduce;

import org.apache.hadoop.mapreduce.counters.AbstractCounters;
import org.apache.hadoop.mapreduce.counters.CounterGroupBase;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import shufflelab.job.CounterLimit;
import shufflelab.job.CounterTable;

/** A job's counters. */
public class Counters extends AbstractCounters<Counter, CounterGroup> {
  public Counters() {}

  public <C extends Counter, G extends CounterGroupBase<C>> Counters(AbstractCounters<C, G> counters) {
    addAll(counters);
  }

  protected CounterGroup newGroup(String name, CounterLimit limit) {
    return new GenericGroup(name, limit);
  }

  private static final class GenericGroup extends CounterTable<Counter> implements CounterGroup {
    GenericGroup(String name, CounterLimit limit) {
      super(name, limit);
    }

    protected Counter newCounter(String name, String displayName, long value) {
      return new GenericCounter(name, displayName, value);
    }
  }
}
