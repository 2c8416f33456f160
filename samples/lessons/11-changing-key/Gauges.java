import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Gauges {
  public static class Span extends
      Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key,
        Iterable<Text> levels, Context context)
        throws IOException, InterruptedException {
      Text first = key;
      int count = 0;
      for (Text level : levels) count++;
      context.write(
          first, new Text(count + " until " + key));
    }
  }

  public static class SameRiver
      extends WritableComparator {
    public SameRiver() { super(Text.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return a.toString().split(" ")[0]
          .compareTo(b.toString().split(" ")[0]);
    }
  }

  /** Reads "river year,level". */
  public static class Reading extends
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
    job.setJarByClass(Gauges.class);
    job.setMapperClass(Reading.class);
    job.setGroupingComparatorClass(SameRiver.class);
    job.setReducerClass(Span.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
