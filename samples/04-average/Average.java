import java.io.*;
import java.util.regex.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Average {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Average.class);
    job.setMapperClass(Parse.class);
    job.setCombinerClass(AddUp.class);
    job.setReducerClass(Divide.class);
    job.setNumReduceTasks(2);
    job.setMapOutputValueClass(Total.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(DoubleWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  /** Right: sums and counts add up in any order. */
  public static class AddUp
      extends Reducer<Text, Total, Text, Total> {
    @Override
    protected void reduce(
        Text name, Iterable<Total> parts, Context context)
        throws IOException, InterruptedException {
      context.write(name, Total.of(parts));
    }
  }

  /** Wrong: an average forgets how many it stands for. */
  public static class AverageEarly
      extends Reducer<Text, Total, Text, Total> {
    @Override
    protected void reduce(
        Text name, Iterable<Total> parts, Context context)
        throws IOException, InterruptedException {
      double mean = Total.of(parts).mean();
      context.write(name, new Total(mean, 1));
    }
  }

  public static class Parse
      extends Mapper<LongWritable, Text, Text, Total> {
    private static final Pattern ROW = Pattern.compile(
        "(\\p{L}[\\p{L}\\p{M}\\d .'-]*)[,;\t] *"
            + "(100(\\.0+)?|\\d\\d?(\\.\\d+)?)");

    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Spreadsheets add quotes and empty cells.
      String text = line.toString()
          .replaceAll("\"|[,;\\s]+$", "").trim();
      if (text.isEmpty()) return;
      Matcher row = ROW.matcher(text);
      if (!row.matches()) {
        throw new IOException("Expected a name in UTF-8 "
            + "and a score from 0 to 100, like Ada,90, "
            + "but found: " + text);
      }
      context.write(new Text(row.group(1).trim()),
          new Total(Double.parseDouble(row.group(2)), 1));
    }
  }

  public static class Divide
      extends Reducer<Text, Total, Text, DoubleWritable> {
    @Override
    protected void reduce(
        Text name, Iterable<Total> parts, Context context)
        throws IOException, InterruptedException {
      double mean = Total.of(parts).mean();
      context.write(name, new DoubleWritable(mean));
    }
  }

  public static class Total implements Writable {
    double sum;
    long count;

    public Total() {}

    Total(double sum, long count) {
      this.sum = sum;
      this.count = count;
    }

    static Total of(Iterable<Total> parts) {
      Total total = new Total();
      for (Total part : parts) {
        total.sum += part.sum;
        total.count += part.count;
      }
      return total;
    }

    double mean() { return sum / count; }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeDouble(sum);
      out.writeLong(count);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      sum = in.readDouble();
      count = in.readLong();
    }

    @Override
    public String toString() { return sum + "/" + count; }
  }
}
