package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** Turns each input record into any number of records. Unless map is overridden, it passes them on. */
public class Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  public abstract class Context implements MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {}

  protected void setup(Context context) throws IOException, InterruptedException {}

  protected void map(KEYIN key, VALUEIN value, Context context) throws IOException, InterruptedException {
    context.write((KEYOUT) key, (VALUEOUT) value);
  }

  protected void cleanup(Context context) throws IOException, InterruptedException {}

  public void run(Context context) throws IOException, InterruptedException {
    setup(context);
    try {
      while (context.nextKeyValue()) map(context.getCurrentKey(), context.getCurrentValue(), context);
    } finally {
      cleanup(context);
    }
  }
}
