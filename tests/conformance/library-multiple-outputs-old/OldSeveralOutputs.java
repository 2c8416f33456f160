import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

/** The old API's named outputs, file names made from keys, and lazy output. */
public class OldSeveralOutputs {
  public static class Route extends MapReduceBase implements Reducer<Text, LongWritable, Text, LongWritable> {
    private MultipleOutputs outputs;

    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
    }

    public void reduce(Text word, Iterator<LongWritable> ones, OutputCollector<Text, LongWritable> out, Reporter reporter)
        throws IOException {
      if (word.getLength() == 3) outputs.getCollector("short", reporter).collect(word, ones.next());
      else outputs.getCollector("length", "n" + word.getLength(), reporter).collect(word, ones.next());
      if (!word.toString().equals("the")) return;
      out.collect(word, ones.next());
      outputs.getCollector("unused", reporter);
      for (String[] names : new String[][] {{"other", null}, {"short", "x"}, {"length", "a-b"}, {"length", null}}) {
        try {
          outputs.getCollector(names[0], names[1], reporter);
        } catch (IllegalArgumentException e) {
          System.out.println(e);
        }
      }
    }

    public void close() throws IOException {
      outputs.close();
    }
  }

  public static class ByInitial extends MultipleTextOutputFormat<Text, LongWritable> {
    protected String generateFileNameForKeyValue(Text key, LongWritable value, String name) {
      return (key.charAt(0) < 'k' ? "early/" : "late-") + name;
    }

    protected LongWritable generateActualValue(Text key, LongWritable value) {
      return key.getLength() == 3 ? null : value;
    }
  }

  static JobConf job(String output, int reducers) {
    JobConf job = new JobConf();
    job.setMapperClass(TokenCountMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    job.setNumReduceTasks(reducers);
    FileInputFormat.addInputPath(job, new Path("input"));
    FileOutputFormat.setOutputPath(job, new Path("output", output));
    return job;
  }

  public static void main(String[] args) throws Exception {
    JobConf job = job("named", 2);
    job.setReducerClass(Route.class);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    MultipleOutputs.setCountersEnabled(job, true);
    MultipleOutputs.addNamedOutput(job, "short", TextOutputFormat.class, Text.class, LongWritable.class);
    MultipleOutputs.addNamedOutput(job, "unused", TextOutputFormat.class, Text.class, LongWritable.class);
    MultipleOutputs.addMultiNamedOutput(job, "length", TextOutputFormat.class, Text.class, LongWritable.class);
    System.out.println(MultipleOutputs.getNamedOutputsList(job) + " " + MultipleOutputs.isMultiNamedOutput(job, "length"));
    JobClient.runJob(job);

    job = job("keys", 2);
    job.setOutputFormat(ByInitial.class);
    JobClient.runJob(job);

    job = job("legs", 0);
    job.setMapperClass(RegexMapper.class);
    job.set("mapreduce.mapper.regex", "the (\\w+)");
    job.setInt("mapreduce.mapper.regexmapper..group", 1);
    job.setInt("mapred.outputformat.numOfTrailingLegs", 2);
    job.setOutputFormat(MultipleTextOutputFormat.class);
    JobClient.runJob(job);
  }
}
