import java.io.IOException;
import java.util.regex.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Grouping {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.set(
        "mapreduce.output.textoutputformat.separator", ":");
    Job job = Job.getInstance(conf);
    job.setJarByClass(Grouping.class);
    job.setMapperClass(Parse.class);
    job.setReducerClass(ListValues.class);
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  /** Two groups: the keys below five, and the others. */
  public static class BelowFive extends WritableComparator {
    public BelowFive() { super(IntWritable.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return Boolean.compare(
          number(a) >= 5, number(b) >= 5);
    }
  }

  /** Calls two keys equal if they add up to nine. */
  public static class SumOfNine extends WritableComparator {
    public SumOfNine() { super(IntWritable.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      int x = number(a), y = number(b);
      return x + y == 9 ? 0 : Integer.compare(x, y);
    }
  }

  static int number(WritableComparable key) {
    return ((IntWritable) key).get();
  }

  public static class Parse extends
      Mapper<LongWritable, Text, IntWritable, IntWritable> {
    private static final Pattern ROW =
        Pattern.compile("(-?\\d{1,9})[\\s,;]+(-?\\d{1,9})");

    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String text = line.toString().trim();
      if (text.isEmpty()) return;
      Matcher row = ROW.matcher(text);
      if (!row.matches()) {
        throw new IOException("Expected two whole numbers, "
            + "like 4 42, but found: " + text);
      }
      context.write(
          new IntWritable(Integer.parseInt(row.group(1))),
          new IntWritable(Integer.parseInt(row.group(2))));
    }
  }

  /** Writes one line for each reduce() call. */
  public static class ListValues extends
      Reducer<IntWritable, IntWritable, IntWritable, Text> {
    @Override
    protected void reduce(IntWritable key,
        Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      // Hadoop refills the key as the loop advances.
      IntWritable first = new IntWritable(key.get());
      StringBuilder list = new StringBuilder();
      for (IntWritable value : values) {
        list.append(value.get()).append(',');
      }
      context.write(first, new Text(list.toString()));
    }
  }
}
