import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;
import org.apache.hadoop.mapred.join.*;

/** The old API's map-side joins of sorted inputs. */
public class OldJoins {
  public static class Show extends MapReduceBase implements Mapper<Text, Writable, Text, Writable> {
    public void map(Text key, Writable value, OutputCollector<Text, Writable> out, Reporter reporter) throws IOException {
      CompositeInputSplit split = (CompositeInputSplit) reporter.getInputSplit();
      System.out.println(key + " " + value + " " + split.getLength() + " " + split.getLength(1)
          + (value instanceof TupleWritable tuple && tuple.get(0) instanceof Text first ? " " + first : ""));
    }
  }

  static void join(String expression) {
    System.out.println(expression);
    JobConf job = new JobConf();
    job.set("mapred.join.expr", expression);
    job.setInputFormat(CompositeInputFormat.class);
    job.setOutputFormat(NullOutputFormat.class);
    job.setMapperClass(Show.class);
    job.setNumReduceTasks(0);
    try {
      JobClient.runJob(job);
    } catch (IOException e) {
      System.out.println(e);
    }
  }

  public static void main(String[] args) {
    String x = CompositeInputFormat.compose(KeyValueTextInputFormat.class, "input/x");
    String y = x.replace("/x", "/y");
    String z = x.replace("/x", "/z");
    join(CompositeInputFormat.compose("inner", KeyValueTextInputFormat.class, "input/x", "input/y"));
    join(CompositeInputFormat.compose("outer", KeyValueTextInputFormat.class, new Path("input/x"), new Path("input/y"), new Path("input/z")));
    join("override(" + x + ", " + y + "," + z + ")");
    join("outer(inner(" + x + "," + y + ")," + z + ")");
    join("inner(" + z + ",outer(" + x + "," + y + "))");
    join("inner(" + x + "," + x.replace("/x", "/[yz]") + ")");
    join("cross(" + x + "," + y + ")");
    join("inner(" + x + " " + y + ")");
  }
}
