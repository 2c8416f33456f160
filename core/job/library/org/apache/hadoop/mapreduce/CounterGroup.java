package org.apache.hadoop.mapreduce;

import org.apache.hadoop.mapreduce.counters.CounterGroupBase;

/** Counters that belong together. */
public interface CounterGroup extends CounterGroupBase<Counter> {}
