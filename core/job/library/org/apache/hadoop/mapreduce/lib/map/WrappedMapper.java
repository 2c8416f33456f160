package org.apache.hadoop.mapreduce.lib.map;

import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import shufflelab.hadoop.ForwardingContext;

/** Makes a mapper's Context of any MapContext. */
public class WrappedMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  public class Context extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT>.Context
      implements ForwardingContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    protected MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> mapContext;

    public Context(MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> mapContext) {
      this.mapContext = mapContext;
    }

    public TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> target() {
      return mapContext;
    }

    public InputSplit getInputSplit() {
      return mapContext.getInputSplit();
    }
  }

  public Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT>.Context getMapContext(
      MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> mapContext) {
    return new Context(mapContext);
  }
}
