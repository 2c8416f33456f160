import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.*;

final class NewApi {
  private NewApi() {}

  public static class Emit extends Mapper<LongWritable, Text, Object, Object> {
    private Work work;

    protected void setup(Context context) {
      work = new Work(context.getConfiguration());
    }

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      work.map(offset.get(), line, context::write);
    }
  }

  public static class Place extends Partitioner<Object, Object> implements Configurable {
    private Configuration conf;
    private Work work;

    public void setConf(Configuration conf) {
      this.conf = conf;
      work = new Work(conf);
    }

    public Configuration getConf() {
      return conf;
    }

    public int getPartition(Object key, Object value, int partitions) {
      return work.partition(key, value, partitions);
    }
  }

  public static class Reduce extends Reducer<Object, Object, Object, Object> {
    private Work work;

    protected void setup(Context context) {
      work = new Work(context.getConfiguration());
      context.getCounter(GeneratedJobs.GROUP, getClass().getSimpleName()).increment(1);
    }

    protected void reduce(Object key, Iterable<Object> values, Context context)
        throws IOException, InterruptedException {
      work.fold(this instanceof Combine, key, values, context::write);
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      work.finishFolding(this instanceof Combine, context::write);
    }
  }

  public static class Combine extends Reduce {}

  static Counters run(Plan plan, Configuration conf) throws Exception {
    Job job = Job.getInstance(conf);
    job.setMapperClass(Emit.class);
    if (plan.partition != Plan.Partition.HASH) job.setPartitionerClass(Place.class);
    if (plan.combiner != Plan.Fold.NONE) job.setCombinerClass(Combine.class);
    if (plan.reducer != Plan.Fold.NONE) job.setReducerClass(Reduce.class);
    if (!job.waitForCompletion(false)) throw new IOException("Job failed!");
    return job.getCounters();
  }
}
