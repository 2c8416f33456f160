package org.apache.hadoop.mapreduce;

import org.apache.hadoop.io.Writable;

/** A named number that is summed over a job's tasks. */
public interface Counter extends Writable {
  @Deprecated
  void setDisplayName(String displayName);

  String getName();

  String getDisplayName();

  long getValue();

  void setValue(long value);

  void increment(long amount);

  Counter getUnderlyingCounter();
}
