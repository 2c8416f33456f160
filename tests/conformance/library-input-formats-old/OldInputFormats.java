import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

/** The old API's key-value, N-line, fixed-length and combined input, and an input per format. */
public class OldInputFormats {
  public static class Show extends MapReduceBase implements Mapper<Object, Object, Text, Text> {
    private JobConf job;

    public void configure(JobConf job) {
      this.job = job;
      System.out.println(getClass().getSimpleName());
    }

    public void map(Object key, Object value, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
      System.out.println("  [" + key + "] [" + value + "] " + job.get("map.input.file", "").replaceAll(".*/", "") + " "
          + reporter.getInputSplit().getClass().getName() + " " + reporter.getInputSplit().getLength());
      out.collect(new Text(key.toString()), new Text(value.toString()));
    }

    public void close() {
      System.out.println("  closed");
    }
  }

  public static class Other extends Show {}

  static JobConf job(Class<? extends InputFormat> format, String input, String... settings) {
    System.out.println("== " + format.getSimpleName() + " " + input + " " + Arrays.toString(settings));
    JobConf job = new JobConf();
    for (int i = 0; i < settings.length; i += 2) job.set(settings[i], settings[i + 1]);
    job.setInputFormat(format);
    job.setMapperClass(Show.class);
    job.setNumReduceTasks(0);
    job.setOutputFormat(NullOutputFormat.class);
    FileInputFormat.addInputPath(job, new Path("input/" + input));
    return job;
  }

  public static void main(String[] args) throws Exception {
    JobClient.runJob(job(KeyValueTextInputFormat.class, "*"));
    JobClient.runJob(job(KeyValueTextInputFormat.class, "a.txt", "key.value.separator.in.input.line", ","));
    JobClient.runJob(job(NLineInputFormat.class, "*", "mapred.line.input.format.linespermap", "3"));
    JobClient.runJob(job(FixedLengthInputFormat.class, "d.txt", FixedLengthInputFormat.FIXED_RECORD_LENGTH, "6"));
    JobClient.runJob(job(CombineTextInputFormat.class, "*", "mapred.max.split.size", "40"));
    JobConf threaded = job(TextInputFormat.class, "b.txt", "mapreduce.mapper.multithreadedmapper.threads", "1");
    threaded.setMapRunnerClass(MultithreadedMapRunner.class);
    JobClient.runJob(threaded);
    JobConf job = job(TextInputFormat.class, "c.txt");
    MultipleInputs.addInputPath(job, new Path("input/a.txt"), KeyValueTextInputFormat.class, Show.class);
    MultipleInputs.addInputPath(job, new Path("input/b.txt"), TextInputFormat.class, Other.class);
    MultipleInputs.addInputPath(job, new Path("input/c.txt"), TextInputFormat.class, Other.class);
    JobClient.runJob(job);
  }
}
