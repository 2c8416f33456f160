package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** What a reducer is given. */
public interface ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  /** Moves to the next group. */
  boolean nextKey() throws IOException, InterruptedException;

  Iterable<VALUEIN> getValues() throws IOException, InterruptedException;
}
