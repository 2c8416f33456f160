import java.io.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.chain.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.map.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.partition.*;
import org.apache.hadoop.mapreduce.lib.reduce.*;

/** The stock classes together, as tutorials combine them. */
public class Recipes {
  public static class Tag extends Mapper<Object, Text, Text, Text> {
    private String file;

    protected void setup(Context context) throws IOException {
      try {
        file = ((FileSplit) context.getInputSplit()).getPath().getName();
      } catch (ClassCastException wrapped) {
        try {
          Method inner = context.getInputSplit().getClass().getDeclaredMethod("getInputSplit");
          inner.setAccessible(true);
          file = ((FileSplit) inner.invoke(context.getInputSplit())).getPath().getName();
        } catch (ReflectiveOperationException e) {
          throw new IOException(e);
        }
      }
    }

    protected void map(Object key, Text value, Context context) throws IOException, InterruptedException {
      String[] fields = key instanceof Text ? new String[] {key.toString(), value.toString()} : value.toString().split(",");
      context.write(new Text(fields[0]), new Text(file + ":" + fields[1]));
    }
  }

  public static class Gather extends Reducer<Text, Text, Text, Text> {
    private MultipleOutputs<Text, Text> outputs;

    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
      List<String> all = new ArrayList<>();
      for (Text value : values) all.add(value.toString());
      context.write(key, new Text(all.toString()));
      outputs.write("sizes", new IntWritable(all.size()), key);
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  public static class Spread extends Mapper<Object, Object, IntWritable, IntWritable> {
    private final IntWritable number = new IntWritable();

    protected void map(Object key, Object value, Context context) throws IOException, InterruptedException {
      for (int i = 0; i < 30; i++) {
        number.set((key.toString() + i).hashCode() % 17);
        context.write(number, number);
      }
    }
  }

  public static class Thirds extends Partitioner<IntWritable, IntWritable> {
    public int getPartition(IntWritable key, IntWritable value, int count) {
      return Math.floorMod(key.get(), count);
    }
  }

  public static class Descending extends WritableComparator {
    Descending() {
      super(IntWritable.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return b.compareTo(a);
    }
  }

  static Job job(String input, String output) throws IOException {
    Job job = Job.getInstance();
    if (input != null) FileInputFormat.addInputPaths(job, input);
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job;
  }

  static void run(Job job) throws Exception {
    System.out.println(job.waitForCompletion(false));
  }

  public static void main(String[] args) throws Exception {
    Class<?> number = IntWritable.class;
    Job job = job(null, "output/join");
    MultipleInputs.addInputPath(job, new Path("input/users.txt"), KeyValueTextInputFormat.class, Tag.class);
    MultipleInputs.addInputPath(job, new Path("input/orders.txt"), TextInputFormat.class, Tag.class);
    job.setReducerClass(Gather.class);
    job.setOutputKeyClass(Text.class);
    MultipleOutputs.addNamedOutput(job, "sizes", SequenceFileOutputFormat.class, number, Text.class);
    run(job);
    job = job("output/join/sizes*", "output/sizes");
    job.setInputFormatClass(SequenceFileAsTextInputFormat.class);
    job.setNumReduceTasks(0);
    run(job);
    FileSystem.get(new Configuration()).delete(new Path("output/join/sizes-r-00000"), false);

    job = job("input", "temp/chain");
    ChainMapper.addMapper(job, Spread.class, Object.class, Object.class, number, number, job.getConfiguration());
    ChainMapper.addMapper(job, Spread.class, number, number, number, number, job.getConfiguration());
    ChainMapper.addMapper(job, InverseMapper.class, number, number, number, number, new Configuration(false));
    ChainReducer.setReducer(job, IntSumReducer.class, number, number, number, number, null);
    job.setCombinerClass(IntSumReducer.class);
    job.setPartitionerClass(Thirds.class);
    job.setNumReduceTasks(3);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    run(job);

    job = job("temp/chain/part*", "output/sorted");
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setOutputKeyClass(number);
    job.setOutputValueClass(number);
    job.setSortComparatorClass(Descending.class);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    job.setNumReduceTasks(2);
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path("temp/points"));
    InputSampler.writePartitionFile(job, new InputSampler.IntervalSampler<IntWritable, IntWritable>(0.5));
    job.addCacheFile(new java.net.URI(TotalOrderPartitioner.getPartitionFile(job.getConfiguration())));
    run(job);

    try (Writer out = new OutputStreamWriter(new GZIPOutputStream(new FileOutputStream("temp/packed.gz")))) {
      out.write("a\t1\nb\t2\nc\t3\nd\t4\n");
    }
    for (Class format : List.of(KeyValueTextInputFormat.class, CombineTextInputFormat.class, FixedLengthInputFormat.class)) {
      job = job("temp/packed.gz", "output/" + format.getSimpleName());
      job.setInputFormatClass(format);
      FixedLengthInputFormat.setRecordLength(job.getConfiguration(), 8);
      FileInputFormat.setMaxInputSplitSize(job, 10);
      job.setNumReduceTasks(0);
      run(job);
    }
    FileSystem.get(new Configuration()).delete(new Path("temp"), true);
  }
}
