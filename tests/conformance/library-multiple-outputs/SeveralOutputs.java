import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.map.*;

/** Named outputs, base paths and lazy output, from mappers and reducers. */
public class SeveralOutputs {
  public static class Route extends Reducer<Text, IntWritable, Text, IntWritable> {
    private MultipleOutputs<Text, IntWritable> outputs;

    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    protected void reduce(Text word, Iterable<IntWritable> ones, Context context)
        throws IOException, InterruptedException {
      for (IntWritable one : ones) {
        if (word.getLength() == 3) outputs.write("short", word, NullWritable.get());
        else if (word.getLength() == 4) outputs.write("short", word, one, "four/");
        else outputs.write(word, one, "by/" + word.getLength() + "/part");
      }
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (String name : List.of("unknown", "a_b", "part", "")) {
        try {
          outputs.write(name, new Text(), new Text());
        } catch (IllegalArgumentException e) {
          System.out.println(e);
        }
      }
      outputs.close();
    }
  }

  public static class Lines extends Mapper<LongWritable, Text, LongWritable, Text> {
    public void run(Context context) throws IOException, InterruptedException {
      MultipleOutputs<LongWritable, Text> outputs = new MultipleOutputs<>(context);
      while (context.nextKeyValue()) {
        if (context.getCurrentKey().get() == 0) context.write(context.getCurrentKey(), context.getCurrentValue());
        else outputs.write(context.getCurrentKey(), context.getCurrentValue(), "rest");
      }
      if (context.getConfiguration().getBoolean("close", true)) outputs.close();
    }
  }

  static Job job(String output) throws IOException {
    Job job = Job.getInstance();
    FileInputFormat.addInputPath(job, new Path("input"));
    FileOutputFormat.setOutputPath(job, new Path("output", output));
    return job;
  }

  public static void main(String[] args) throws Exception {
    Job job = job("reduce");
    job.setMapperClass(TokenCounterMapper.class);
    job.setReducerClass(Route.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(2);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    MultipleOutputs.setCountersEnabled(job, true);
    for (String name : List.of("short", "unused", "short")) {
      try {
        MultipleOutputs.addNamedOutput(job, name, TextOutputFormat.class, Text.class, NullWritable.class);
      } catch (IllegalArgumentException e) {
        System.out.println(e);
      }
    }
    System.out.println(job.waitForCompletion(false));
    for (boolean close : new boolean[] {true, false}) {
      job = job("close-" + close);
      job.getConfiguration().setBoolean("close", close);
      job.setMapperClass(Lines.class);
      job.setNumReduceTasks(0);
      if (close) LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
      System.out.println(job.waitForCompletion(false));
    }
  }
}
