import java.io.IOException;
import java.util.regex.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class WordCount {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(WordCount.class);
    job.setMapperClass(Words.class);
    job.setCombinerClass(Sum.class);
    job.setReducerClass(Sum.class);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  public static class Words
      extends Mapper<LongWritable, Text, Text, IntWritable> {
    private static final Pattern WORD =
        Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final IntWritable ONE =
        new IntWritable(1);

    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String text = line.toString().toLowerCase();
      if (text.contains("\uFFFD") || text.contains("\0")) {
        throw new IOException("Not UTF-8 text: " + line);
      }
      Matcher word = WORD.matcher(text);
      while (word.find()) {
        context.write(new Text(word.group()), ONE);
      }
    }
  }

  public static class Sum
      extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text word,
        Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      for (IntWritable count : counts) sum += count.get();
      context.write(word, new IntWritable(sum));
    }
  }
}
