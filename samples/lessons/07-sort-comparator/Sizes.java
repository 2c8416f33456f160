import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Sizes {
  public static class Order
      extends WritableComparator {
    public Order() { super(Text.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return a.toString().compareTo(b.toString());
    }
  }

  /** Reads "file,size". */
  public static class Entry extends
      Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      context.write(new Text(row[1]), new Text(row[0]));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Sizes.class);
    job.setMapperClass(Entry.class);
    job.setSortComparatorClass(Order.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
