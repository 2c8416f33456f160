package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import shufflelab.hadoop.ForwardingContext;

/** Makes a reducer's Context of any ReduceContext. */
public class WrappedReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  public class Context extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT>.Context
      implements ForwardingContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    protected ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> reduceContext;

    public Context(ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> reduceContext) {
      this.reduceContext = reduceContext;
    }

    public TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> target() {
      return reduceContext;
    }

    public boolean nextKey() throws IOException, InterruptedException {
      return reduceContext.nextKey();
    }

    public Iterable<VALUEIN> getValues() throws IOException, InterruptedException {
      return reduceContext.getValues();
    }
  }

  public Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT>.Context getReducerContext(
      ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> reduceContext) {
    return new Context(reduceContext);
  }
}
