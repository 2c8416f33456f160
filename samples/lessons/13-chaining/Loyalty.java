import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.reduce.*;

public class Loyalty {
  /** Reads "user". */
  public static class Visitor extends
      Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, new IntWritable(1));
    }
  }

  /** Should read "user", a tab, and a number of visits. */
  public static class Frequency extends
      Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split("\t");
      context.write(new Text(row[0]), new IntWritable(1));
    }
  }

  static boolean count(String name,
      Class<? extends Mapper<?, ?, ?, ?>> mapper,
      Path from, Path to) throws Exception {
    Job job = Job.getInstance();
    job.setJobName(name);
    job.setJarByClass(Loyalty.class);
    job.setMapperClass(mapper);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, from);
    FileOutputFormat.setOutputPath(job, to);
    return job.waitForCompletion(true);
  }

  public static void main(String[] args) throws Exception {
    Path log = new Path(args[0]);
    Path visits = new Path(args[1] + "-visits");
    Path output = new Path(args[1]);
    boolean done =
        count("visits", Visitor.class, log, visits)
        && count("users", Frequency.class, log, output);
    System.exit(done ? 0 : 1);
  }
}
