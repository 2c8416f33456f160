import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Orders {
  static final String SHOP_TAG = " shop";
  static final String ORDER_TAG = " order";

  public static class Join extends
      Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key,
        Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      Text shop = new Text("unknown");
      for (Text value : values) {
        if (key.toString().endsWith(SHOP_TAG)) {
          shop.set(value);
        } else {
          context.write(shop, value);
        }
      }
    }
  }

  /** Reads "id,name". */
  public static class Shop extends
      Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      context.write(
          new Text(row[0] + SHOP_TAG), new Text(row[1]));
    }
  }

  /** Reads "item,shop id". */
  public static class Order extends
      Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(
        LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] row = line.toString().split(",");
      context.write(
          new Text(row[1] + ORDER_TAG), new Text(row[0]));
    }
  }

  static int idOf(Object key) {
    return Integer.parseInt(key.toString().split(" ")[0]);
  }

  public static class ById
      extends Partitioner<Text, Text> {
    @Override
    public int getPartition(
        Text key, Text value, int reducers) {
      return Math.floorMod(idOf(key), reducers);
    }
  }

  public static class SameId
      extends WritableComparator {
    public SameId() { super(Text.class, true); }

    @Override
    public int compare(
        WritableComparable a, WritableComparable b) {
      return Integer.compare(idOf(a), idOf(b));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Orders.class);
    MultipleInputs.addInputPath(job,
        new Path(args[0], "shops.csv"),
        TextInputFormat.class, Shop.class);
    MultipleInputs.addInputPath(job,
        new Path(args[0], "orders.csv"),
        TextInputFormat.class, Order.class);
    job.setPartitionerClass(ById.class);
    job.setGroupingComparatorClass(SameId.class);
    job.setReducerClass(Join.class);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
