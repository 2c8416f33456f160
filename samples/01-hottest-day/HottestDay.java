import java.io.*;
import java.util.regex.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class HottestDay {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(HottestDay.class);
    job.setMapperClass(Parse.class);
    job.setPartitionerClass(ByYear.class);
    job.setSortComparatorClass(HottestFirst.class);
    job.setGroupingComparatorClass(SameYear.class);
    job.setReducerClass(First.class);
    job.setNumReduceTasks(3);
    job.setOutputKeyClass(Reading.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  /** Sends all of a year to one reducer. */
  public static class ByYear
      extends Partitioner<Reading, Text> {
    @Override
    public int getPartition(
        Reading key, Text day, int reducers) {
      return key.year % reducers;
    }
  }

  /** Within a year, puts the hottest reading first. */
  public static class HottestFirst
      extends WritableComparator {
    public HottestFirst() { super(Reading.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      Reading x = (Reading) a, y = (Reading) b;
      return x.year != y.year
          ? Integer.compare(x.year, y.year)
          : Integer.compare(y.celsius, x.celsius);
    }
  }

  /** Gives all of a year to one reduce() call. */
  public static class SameYear extends WritableComparator {
    public SameYear() { super(Reading.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return Integer.compare(
          ((Reading) a).year, ((Reading) b).year);
    }
  }

  public static class Parse
      extends Mapper<LongWritable, Text, Reading, Text> {
    private static final Pattern ROW = Pattern.compile(
        "(\\d{4})-(\\d\\d-\\d\\d)[\\s,;]+(-?\\d{1,3})");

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
        throw new IOException("Expected a date and whole "
            + "degrees, like 1950-07-14,22, but found: "
            + text);
      }
      Reading key = new Reading();
      key.year = Integer.parseInt(row.group(1));
      key.celsius = Integer.parseInt(row.group(3));
      context.write(key, new Text(row.group(2)));
    }
  }

  /** The shuffle did the work: the first day is it. */
  public static class First
      extends Reducer<Reading, Text, Reading, Text> {
    @Override
    protected void reduce(
        Reading key, Iterable<Text> days, Context context)
        throws IOException, InterruptedException {
      context.write(key, days.iterator().next());
    }
  }

  /** Only keys are sorted, so the key holds the degrees. */
  public static class Reading
      implements WritableComparable<Reading> {
    int year;
    int celsius;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(year);
      out.writeInt(celsius);
    }

    @Override
    public void readFields(DataInput in)
        throws IOException {
      year = in.readInt();
      celsius = in.readInt();
    }

    @Override
    public int compareTo(Reading other) {
      return year != other.year
          ? Integer.compare(year, other.year)
          : Integer.compare(celsius, other.celsius);
    }

    @Override
    public int hashCode() { return 31 * year + celsius; }

    @Override
    public String toString() {
      return year + " " + celsius;
    }
  }
}
