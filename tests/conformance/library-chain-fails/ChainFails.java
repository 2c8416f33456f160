import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A link in the middle of a chain throws, which stops the others and fails the task. */
public class ChainFails {
  public static class Broken extends Mapper<Text, IntWritable, Text, IntWritable> {
    protected void map(Text word, IntWritable count, Context context) {
      throw new IllegalStateException("broken at " + word);
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    ChainMapper.addMapper(job, TokenCounterMapper.class, Object.class, Text.class, Text.class, IntWritable.class, null);
    ChainMapper.addMapper(job, Broken.class, Text.class, IntWritable.class, Text.class, IntWritable.class, null);
    ChainMapper.addMapper(job, InverseMapper.class, Text.class, IntWritable.class, IntWritable.class, Text.class, null);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(false) ? 0 : 1);
  }
}
