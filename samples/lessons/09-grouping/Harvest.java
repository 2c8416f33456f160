import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Harvest {
  static String fruitOf(Object key) {
    return key.toString().split(" ")[1];
  }

  public static class SameFruit
      extends WritableComparator {
    public SameFruit() { super(Text.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return fruitOf(a).compareTo(fruitOf(b));
    }
  }

  /** Reads "month fruit,kilos". */
  public static class Crate extends
      Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      int kilos = Integer.parseInt(row[1]);
      context.write(
          new Text(row[0]), new IntWritable(kilos));
    }
  }

  public static class Total extends
      Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key,
        Iterable<IntWritable> crates, Context context)
        throws IOException, InterruptedException {
      Text fruit = new Text(fruitOf(key));
      int kilos = 0;
      for (IntWritable crate : crates) kilos += crate.get();
      context.write(fruit, new IntWritable(kilos));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Harvest.class);
    job.setMapperClass(Crate.class);
    job.setGroupingComparatorClass(SameFruit.class);
    job.setReducerClass(Total.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
