import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

/** The old API's order of calls, its reused objects, and its grouping by the first key's object. */
public class OldDriverApi {
  enum Seen { WORDS }

  static String local(Object text) {
    return String.valueOf(text).replace(new File("").getAbsolutePath(), "HERE").replaceAll("local\\d+", "localN");
  }

  public static class Words extends MapReduceBase implements Mapper<LongWritable, Text, Text, LongWritable> {
    public void configure(JobConf conf) {
      System.out.println(local(conf.get("map.input.file") + " " + conf.get("map.input.length") + " "
          + conf.get("mapred.task.id") + " " + conf.getNumMapTasks() + " " + FileOutputFormat.getUniqueName(conf, "x")));
    }

    public void map(LongWritable offset, Text line, OutputCollector<Text, LongWritable> out, Reporter reporter)
        throws IOException {
      System.out.println(offset + " " + line + " " + ((FileSplit) reporter.getInputSplit()).getPath().getName());
      for (String word : line.toString().split(" ")) {
        reporter.incrCounter(Seen.WORDS, 1);
        out.collect(new Text(word), offset);
      }
    }

    public void close() {
      System.out.println("mapper closed");
    }
  }

  public static class Halves implements Partitioner<Text, LongWritable> {
    public void configure(JobConf conf) {
      System.out.println("partitioner configured");
    }

    public int getPartition(Text key, LongWritable value, int reducers) {
      return key.charAt(0) < 'e' ? 0 : 1;
    }
  }

  /** Neighbouring letters are equal, which is not transitive. */
  public static class Near extends WritableComparator {
    public Near() {
      super(Text.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      System.out.println("compare " + a + " " + b);
      return (((Text) a).charAt(0) - ((Text) b).charAt(0)) / 2;
    }
  }

  public static class FirstTwo extends MapReduceBase implements Reducer<Text, LongWritable, Text, LongWritable> {
    public void reduce(Text key, Iterator<LongWritable> values, OutputCollector<Text, LongWritable> out,
        Reporter reporter) throws IOException {
      for (int i = 0; i < 2 && values.hasNext(); i++) out.collect(key, values.next());
      System.out.println("reduced " + key);
    }

    public void close() {
      System.out.println("reducer closed");
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(OldDriverApi.class);
    conf.setMapperClass(Words.class);
    conf.setPartitionerClass(Halves.class);
    conf.setCombinerClass(FirstTwo.class);
    conf.setReducerClass(FirstTwo.class);
    conf.setOutputValueGroupingComparator(Near.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    conf.setNumReduceTasks(2);
    conf.setInt("mapreduce.input.linerecordreader.line.maxlength", 10);
    FileInputFormat.setInputPaths(conf, args[0]);
    try {
      JobClient.runJob(new JobConf(conf));
    } catch (IOException e) {
      System.out.println(e);
    }
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    RunningJob job = JobClient.runJob(conf);
    System.out.println(local(job.getID()) + " " + job.getJobState() + " " + job.getCounters().getCounter(Seen.WORDS));
    System.out.println(job.getCounters().getGroup("OldDriverApi$Seen").getCounter("WORDS") + " " + conf.getNumMapTasks());
  }
}
