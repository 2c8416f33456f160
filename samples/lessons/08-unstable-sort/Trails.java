import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Trails {
  public static class Trail extends
      Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text user,
        Iterable<Text> clicks, Context context)
        throws IOException, InterruptedException {
      List<String> steps = new ArrayList<>();
      for (Text click : clicks) steps.add(click.toString());
      context.write(user, new Text(String.join(" ", steps)));
    }
  }

  /** Reads "user,minute", with two digits to a minute. */
  public static class Click extends
      Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      context.write(new Text(row[0]), new Text(row[1]));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Trails.class);
    job.setMapperClass(Click.class);
    job.setReducerClass(Trail.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
