package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs a map task of the new API. */
final class NewMapContext extends Mapper<Object, Object, Object, Object>.Context implements AttemptView {
  private final Attempt attempt;
  private RecordReader<Object, Object> reader;
  private Collector collector;
  private RecordWriter<Object, Object> writer; // Only in a job without reducers.
  private Object key;

  private NewMapContext(Mapper<Object, Object, Object, Object> mapper, Attempt attempt) {
    mapper.super();
    this.attempt = attempt;
  }

  static void run(Attempt attempt) throws IOException, InterruptedException, ClassNotFoundException {
    JobConf conf = attempt.getJobConf();
    Mapper<Object, Object, Object, Object> mapper =
        (Mapper) ReflectionUtils.newInstance(attempt.getMapperClass(), conf);
    InputFormat<Object, Object> format = (InputFormat) ReflectionUtils.newInstance(attempt.getInputFormatClass(), conf);
    NewMapContext context = new NewMapContext(mapper, attempt);
    context.reader = format.createRecordReader(context.getInputSplit(), attempt);
    int reducers = conf.getNumReduceTasks();
    if (reducers == 0) context.writer = attempt.outputFormat.getRecordWriter(attempt);
    else context.collector = new Collector(attempt);
    if (reducers > 1) TaskHost.setPartitioner(ReflectionUtils.newInstance(attempt.getPartitionerClass(), conf), false);
    context.reader.initialize(context.getInputSplit(), context);
    mapper.run(context);
    context.reader.close();
    if (reducers == 0) context.writer.close(context);
    else context.collector.close();
  }

  public Attempt attempt() {
    return attempt;
  }

  public InputSplit getInputSplit() {
    return (InputSplit) attempt.split;
  }

  public boolean nextKeyValue() throws IOException, InterruptedException {
    return TaskHost.countInput(reader.nextKeyValue());
  }

  public Object getCurrentKey() throws IOException, InterruptedException {
    return key = reader.getCurrentKey();
  }

  public Object getCurrentValue() throws IOException, InterruptedException {
    return TaskHost.sawInput(key, reader.getCurrentValue());
  }

  public void write(Object key, Object value) throws IOException, InterruptedException {
    if (writer != null) {
      TaskHost.countOutput(key, value);
      writer.write(key, value);
      return;
    }
    int answer = TaskHost.collect(key, value);
    if (answer != TaskHost.TAKEN) collector.makeRoom(answer, key, value);
  }
}
