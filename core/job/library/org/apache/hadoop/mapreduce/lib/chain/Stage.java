package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.ChainLinks;
import shufflelab.hadoop.ForwardingContext;

/** One link of a running chain. It reads and writes through pipes, or through the task at the chain's ends. */
final class Stage implements ForwardingContext<Object, Object, Object, Object>,
    MapContext<Object, Object, Object, Object>, ReduceContext<Object, Object, Object, Object> {
  private final TaskInputOutputContext<Object, Object, Object, Object> task;
  private final Configuration conf;
  private final Object worker;
  private final Pipe in;
  final Pipe out;

  Stage(TaskInputOutputContext<Object, Object, Object, Object> task, ChainLinks.Link link, Pipe in, Pipe out) {
    this.task = task;
    this.conf = link.conf();
    this.worker = ReflectionUtils.newInstance(link.type(), conf);
    this.in = in;
    this.out = out;
  }

  void run() throws IOException, InterruptedException {
    if (worker instanceof Mapper mapper) mapper.run(new WrappedMapper().getMapContext(this));
    else ((Reducer) worker).run(new WrappedReducer().getReducerContext(this));
    if (in != null) in.abandon();
    if (out != null) out.finish();
  }

  public TaskInputOutputContext<Object, Object, Object, Object> target() {
    return task;
  }

  public Configuration getConfiguration() {
    return conf;
  }

  public InputSplit getInputSplit() {
    return task instanceof MapContext map ? map.getInputSplit() : null;
  }

  public boolean nextKeyValue() throws IOException, InterruptedException {
    return in == null ? task.nextKeyValue() : in.next();
  }

  public Object getCurrentKey() throws IOException, InterruptedException {
    return in == null ? task.getCurrentKey() : in.key;
  }

  public Object getCurrentValue() throws IOException, InterruptedException {
    return in == null ? task.getCurrentValue() : in.value;
  }

  public boolean nextKey() throws IOException, InterruptedException {
    return ((ReduceContext) task).nextKey();
  }

  public Iterable<Object> getValues() throws IOException, InterruptedException {
    return ((ReduceContext) task).getValues();
  }

  public void write(Object key, Object value) throws IOException, InterruptedException {
    if (out == null) task.write(key, value);
    else out.write(key, value);
  }
}
