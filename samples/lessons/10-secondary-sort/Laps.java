import java.io.*;
import java.util.StringJoiner;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Laps {
  public static class Lap
      implements WritableComparable<Lap> {
    int car;
    int seconds;

    @Override
    public int compareTo(Lap other) {
      return Integer.compare(car, other.car);
    }

    @Override
    public int hashCode() { return 31 * car + seconds; }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(car);
      out.writeInt(seconds);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      car = in.readInt();
      seconds = in.readInt();
    }

    @Override
    public String toString() { return car + " " + seconds; }
  }

  public static class ByCar
      extends Partitioner<Lap, IntWritable> {
    @Override
    public int getPartition(
        Lap lap, IntWritable seconds, int reducers) {
      return Math.floorMod(lap.car, reducers);
    }
  }

  public static class SameCar
      extends WritableComparator {
    public SameCar() { super(Lap.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return Integer.compare(((Lap) a).car, ((Lap) b).car);
    }
  }

  /** Reads "car,seconds". */
  public static class Timing extends
      Mapper<LongWritable, Text, Lap, IntWritable> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      Lap lap = new Lap();
      lap.car = Integer.parseInt(row[0]);
      lap.seconds = Integer.parseInt(row[1]);
      context.write(lap, new IntWritable(lap.seconds));
    }
  }

  public static class Listing extends
      Reducer<Lap, IntWritable, Text, Text> {
    @Override
    protected void reduce(Lap lap,
        Iterable<IntWritable> times, Context context)
        throws IOException, InterruptedException {
      StringJoiner list = new StringJoiner(" ");
      for (IntWritable time : times) {
        list.add(time.toString());
      }
      context.write(new Text("car " + lap.car),
          new Text(list.toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Laps.class);
    job.setMapperClass(Timing.class);
    job.setReducerClass(Listing.class);
    job.setNumReduceTasks(2);
    job.setMapOutputKeyClass(Lap.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
