import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

public class Ranking {
  public static void main(String[] args) throws Exception {
    Path counts = new Path(args[1] + "-counts");

    Job count = Job.getInstance();
    count.setJobName("count");
    count.setJarByClass(Ranking.class);
    count.setMapperClass(Visits.class);
    count.setReducerClass(LongSumReducer.class);
    count.setNumReduceTasks(2);
    count.setOutputKeyClass(Text.class);
    count.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(count, new Path(args[0]));
    FileOutputFormat.setOutputPath(count, counts);
    if (!count.waitForCompletion(true)) System.exit(1);

    Job rank = Job.getInstance();
    rank.setJobName("rank");
    rank.setJarByClass(Ranking.class);
    rank.setMapperClass(Swap.class);
    rank.setSortComparatorClass(
        LongWritable.DecreasingComparator.class);
    rank.setOutputKeyClass(LongWritable.class);
    rank.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(rank, counts);
    FileOutputFormat.setOutputPath(rank, new Path(args[1]));
    System.exit(rank.waitForCompletion(true) ? 0 : 1);
  }

  public static class Visits extends
      Mapper<LongWritable, Text, Text, LongWritable> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String page = line.toString().trim();
      if (page.isEmpty()) return;
      if (!page.matches("/[\\p{L}\\d/._~%-]*")) {
        throw new IOException("Expected a path in UTF-8, "
            + "like /home, but found: " + page);
      }
      context.write(new Text(page), new LongWritable(1));
    }
  }

  /** Makes the count the key, for the shuffle to sort. */
  public static class Swap extends
      Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      long visits = Long.parseLong(fields[1]);
      context.write(
          new LongWritable(visits), new Text(fields[0]));
    }
  }
}
