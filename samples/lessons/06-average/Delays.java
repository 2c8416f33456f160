import java.io.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Delays {
  /** The combiner. */
  public static class Shrink extends
      Reducer<Text, Tally, Text, Tally> {
    @Override
    protected void reduce(Text route,
        Iterable<Tally> tallies, Context context)
        throws IOException, InterruptedException {
      Tally all = Tally.of(tallies);
      context.write(
          route, new Tally(all.sum / all.count, 1));
    }
  }

  public static class Mean extends
      Reducer<Text, Tally, Text, DoubleWritable> {
    @Override
    protected void reduce(Text route,
        Iterable<Tally> tallies, Context context)
        throws IOException, InterruptedException {
      Tally all = Tally.of(tallies);
      context.write(
          route, new DoubleWritable(all.sum / all.count));
    }
  }

  /** Reads "route,minutes late". */
  public static class Trip extends
      Mapper<LongWritable, Text, Text, Tally> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      double minutes = Double.parseDouble(row[1]);
      context.write(
          new Text(row[0]), new Tally(minutes, 1));
    }
  }

  public static class Tally implements Writable {
    double sum;
    int count;

    public Tally() {}

    Tally(double sum, int count) {
      this.sum = sum;
      this.count = count;
    }

    static Tally of(Iterable<Tally> parts) {
      Tally all = new Tally();
      for (Tally part : parts) {
        all.sum += part.sum;
        all.count += part.count;
      }
      return all;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeDouble(sum);
      out.writeInt(count);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      sum = in.readDouble();
      count = in.readInt();
    }

    @Override
    public String toString() { return sum + "/" + count; }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Delays.class);
    job.setMapperClass(Trip.class);
    job.setCombinerClass(Shrink.class);
    job.setReducerClass(Mean.class);
    job.setMapOutputValueClass(Tally.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
