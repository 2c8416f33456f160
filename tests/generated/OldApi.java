import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;

final class OldApi {
  private OldApi() {}

  abstract static class Working extends MapReduceBase {
    Work work;

    public void configure(JobConf conf) {
      work = new Work(conf);
    }
  }

  public static class Emit extends Working implements Mapper<LongWritable, Text, Object, Object> {
    public void map(LongWritable offset, Text line, OutputCollector<Object, Object> output, Reporter reporter)
        throws IOException {
      try {
        work.map(offset.get(), line, output::collect);
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
    }
  }

  public static class Place extends Working implements Partitioner<Object, Object> {
    public int getPartition(Object key, Object value, int partitions) {
      return work.partition(key, value, partitions);
    }
  }

  public static class Reduce extends Working implements Reducer<Object, Object, Object, Object> {
    private OutputCollector<Object, Object> lastOutput;

    public void reduce(Object key, Iterator<Object> values, OutputCollector<Object, Object> output, Reporter reporter)
        throws IOException {
      lastOutput = output;
      reporter.incrCounter(GeneratedJobs.GROUP, getClass().getSimpleName(), 1);
      try {
        work.fold(this instanceof Combine, key, () -> values, output::collect);
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
    }

    public void close() throws IOException {
      try {
        if (lastOutput != null) work.finishFolding(this instanceof Combine, lastOutput::collect);
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
    }
  }

  public static class Combine extends Reduce {}

  static org.apache.hadoop.mapreduce.Counters run(Plan plan, JobConf conf) throws IOException {
    conf.setMapperClass(Emit.class);
    if (plan.partition != Plan.Partition.HASH) conf.setPartitionerClass(Place.class);
    if (plan.combiner != Plan.Fold.NONE) conf.setCombinerClass(Combine.class);
    conf.setReducerClass(
        plan.reducer != Plan.Fold.NONE ? Reduce.class : org.apache.hadoop.mapred.lib.IdentityReducer.class);
    return new org.apache.hadoop.mapreduce.Counters(JobClient.runJob(conf).getCounters());
  }
}
