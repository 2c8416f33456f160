package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** Turns each group of records into any number of records. Unless reduce is overridden, it passes them on. */
public class Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  public abstract class Context implements ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {}

  protected void setup(Context context) throws IOException, InterruptedException {}

  protected void reduce(KEYIN key, Iterable<VALUEIN> values, Context context) throws IOException, InterruptedException {
    for (VALUEIN value : values) context.write((KEYOUT) key, (VALUEOUT) value);
  }

  protected void cleanup(Context context) throws IOException, InterruptedException {}

  public void run(Context context) throws IOException, InterruptedException {
    setup(context);
    try {
      while (context.nextKey()) reduce(context.getCurrentKey(), context.getValues(), context);
    } finally {
      cleanup(context);
    }
  }
}
