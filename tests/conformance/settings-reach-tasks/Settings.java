import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Settings travel to the tasks as XML, in which an empty value is no value and a control character an error. */
public class Settings {
  static final String[] VALUES = {"", " ", "\t", "a\r\nb\r", " <&> ", "\u007f\u0085", "😀", "${value1}"};
  static final String WITH_DEFAULT = "mapreduce.job.queuename";
  static final String REMOVED = "mapreduce.map.maxattempts";

  public static class Shower extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      for (int i = 0; i < VALUES.length; i++) show("value" + i, context);
      show(WITH_DEFAULT, context);
      show(REMOVED, context);
      context.write(new Text("user"), new Text("" + context.getUser().equals(System.getProperty("user.name"))));
    }

    private static void show(String name, Context context) throws IOException, InterruptedException {
      String value = context.getConfiguration().get(name);
      context.write(new Text(name), new Text(value == null ? "null" : value.chars().boxed().toList().toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    Configuration conf = job.getConfiguration();
    for (int i = 0; i < VALUES.length; i++) conf.set("value" + i, VALUES[i]);
    conf.set(WITH_DEFAULT, "");
    conf.unset(REMOVED);
    conf.set("mapreduce.output.textoutputformat.separator", "");
    job.setMapperClass(Shower.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.out.println(job.waitForCompletion(false) + " [" + conf.get("value0") + "]");

    Job refused = Job.getInstance();
    refused.getConfiguration().set("separator", "\u0001");
    FileInputFormat.addInputPath(refused, new Path(args[0]));
    FileOutputFormat.setOutputPath(refused, new Path("unused"));
    try {
      refused.submit();
    } catch (IOException e) {
      System.out.println("A control character is refused.");
    }
  }
}
