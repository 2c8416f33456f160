import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Scores {
  /** Does what HashPartitioner does with these keys. */
  public static class Spread
      extends Partitioner<IntWritable, Text> {
    @Override
    public int getPartition(
        IntWritable score, Text team, int reducers) {
      return score.get() % reducers;
    }
  }

  /** Reads "team,score". */
  public static class Score extends
      Mapper<LongWritable, Text, IntWritable, Text> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      int score = Integer.parseInt(row[1]);
      context.write(
          new IntWritable(score), new Text(row[0]));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Scores.class);
    job.setMapperClass(Score.class);
    job.setPartitionerClass(Spread.class);
    job.setNumReduceTasks(3);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
