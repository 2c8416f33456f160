import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.join.*;

/** Map-side joins of sorted inputs. */
public class Joins {
  public static class Show extends Mapper<Text, Writable, Text, Writable> {
    protected void map(Text key, Writable value, Context context) throws IOException, InterruptedException {
      System.out.print(key + " " + value);
      if (value instanceof TupleWritable tuple) {
        System.out.print(" " + WritableUtils.clone(tuple, context.getConfiguration()) + " " + tuple.has(0) + " " + tuple.size());
        for (Writable part : tuple) System.out.print(" " + part);
      }
      System.out.println();
    }
  }

  static void join(String expression) throws Exception {
    System.out.println(expression);
    Job job = Job.getInstance();
    job.getConfiguration().set(CompositeInputFormat.JOIN_EXPR, expression);
    job.setInputFormatClass(CompositeInputFormat.class);
    job.setOutputFormatClass(NullOutputFormat.class);
    job.setMapperClass(Show.class);
    job.setNumReduceTasks(0);
    try {
      System.out.println(job.waitForCompletion(false));
    } catch (IOException e) {
      System.out.println(e);
    }
  }

  public static void main(String[] args) throws Exception {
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
