import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** What a driver and its tasks can ask of the new API, and what it refuses. */
public class DriverApi {
  enum Seen { LINES, NEVER }

  interface Step { void run() throws Exception; }

  static String local(Object text) {
    return String.valueOf(text).replace(new File("").getAbsolutePath(), "HERE").replaceAll("local\\d+", "localN");
  }

  static void attempt(Step step) {
    try {
      step.run();
      System.out.println("accepted");
    } catch (Exception e) {
      System.out.println(local(e));
    }
  }

  public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final Set<String> stop = new HashSet<>();

    protected void setup(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      System.out.println(local(context.getTaskAttemptID() + " " + context.getInputSplit() + " " + context.getJobName()));
      for (String name : new String[] {"mapreduce.task.partition", "mapreduce.job.maps", "mapreduce.task.id",
          "mapreduce.map.input.file", "mapreduce.task.ismap", "mapreduce.input.fileinputformat.numinputfiles"}) {
        System.out.println(name + "=" + local(conf.get(name)));
      }
      System.out.println(local(Arrays.toString(context.getCacheFiles())));
      if (context.getCacheFiles() == null) return;
      System.out.println(context.getLocalCacheFiles()[0].getName());
      try (BufferedReader in = new BufferedReader(new FileReader("words"))) {
        stop.add(in.readLine());
      }
    }

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      context.getCounter(Seen.LINES).increment(1);
      context.getCounter("by length", "n" + line.getLength()).increment(2);
      for (String word : line.toString().split(" ")) {
        if (!stop.contains(word)) context.write(new Text(word), new IntWritable(1));
      }
    }

    protected void cleanup(Context context) {
      System.out.println(context.getCounter(TaskCounter.MAP_INPUT_RECORDS).getValue() + " in, "
          + context.getCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue() + " out");
    }
  }

  /** Reads one record, and leaves the rest. */
  public static class First extends Reducer<Text, IntWritable, Text, IntWritable> {
    public void run(Context context) throws IOException, InterruptedException {
      if (context.nextKeyValue()) context.write(context.getCurrentKey(), context.getCurrentValue());
      System.out.println(local(context.getTaskAttemptID()) + " " + FileOutputFormat.getUniqueFile(context, "x", ".y"));
    }
  }

  static Job job(String input, String output) throws IOException {
    Job job = Job.getInstance(new Configuration(), output);
    job.setMapperClass(Words.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    if (input != null) FileInputFormat.addInputPaths(job, input);
    if (output != null) FileOutputFormat.setOutputPath(job, new Path(output));
    return job;
  }

  public static void main(String[] args) throws Exception {
    attempt(() -> job(null, "output/none").submit());
    attempt(() -> job("missing,input/x*", "output/none").submit());
    attempt(() -> job("input/_skip", "output/none").submit());
    attempt(() -> job("input", "input").submit());
    attempt(() -> Job.getInstance().submit());
    attempt(() -> job("input", "output/none").getCounters());
    attempt(() -> {
      Job job = job("input", "output/none");
      job.addCacheFile(new URI("side/absent"));
      job.submit();
    });
    attempt(() -> {
      Job job = job("input", "output/none");
      job.getConfiguration().set("mapred.partitioner.class", "Any");
      job.submit();
    });

    Job job = job("input/{one,two}.txt", "output/cached");
    job.addCacheFile(new URI("side/stop.txt#words"));
    System.out.println(job.waitForCompletion(true) + " " + local(job.getJobID()) + " " + job.getJobState());
    System.out.println(job.mapProgress() + " " + job.reduceProgress() + " " + job.getTrackingURL());
    attempt(() -> job.setNumReduceTasks(2));
    Counters counters = job.getCounters();
    System.out.println(counters.findCounter(Seen.LINES).getValue() + " " + counters.findCounter(Seen.NEVER).getValue());
    System.out.println(counters.findCounter("org.apache.hadoop.mapred.Task$Counter", "MAP_OUTPUT_RECORDS").getValue());
    System.out.println(counters.findCounter(TaskCounter.SPILLED_RECORDS).getDisplayName());
    System.out.println(counters.findCounter(FileOutputFormatCounter.BYTES_WRITTEN).getValue());
    for (CounterGroup group : counters) {
      if (!group.getName().endsWith("FileSystemCounter")) System.out.println(group.getDisplayName());
    }
    for (Counter counter : counters.getGroup("by length")) System.out.println(counter.getName() + counter.getValue());

    Job nested = job("nested", "output/nested");
    FileInputFormat.setInputDirRecursive(nested, true);
    nested.setReducerClass(First.class);
    nested.getConfiguration().set("mapreduce.output.basename", "first");
    nested.waitForCompletion(false);

    Job records = job("input/one.txt", "output/records");
    records.setMapperClass(Mapper.class);
    records.setNumReduceTasks(0);
    records.getConfiguration().set("textinputformat.record.delimiter", " a");
    records.getConfiguration().set("mapred.textoutputformat.separator", "\u2192");
    FileInputFormat.setMaxInputSplitSize(records, 3);
    records.waitForCompletion(false);
  }
}
