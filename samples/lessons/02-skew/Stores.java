import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.reduce.*;

public class Stores {
  /** Reads "store,amount". */
  public static class Sale extends
      Mapper<LongWritable, Text, IntWritable, IntWritable> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      int store = Integer.parseInt(row[0]);
      int amount = Integer.parseInt(row[1]);
      context.write(
          new IntWritable(store), new IntWritable(amount));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Stores.class);
    job.setMapperClass(Sale.class);
    job.setReducerClass(IntSumReducer.class);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
