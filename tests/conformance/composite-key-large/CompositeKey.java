import java.io.*;
import java.util.Random;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Enough records for the engine to sort, merge and group by the key's fields; the digests show the order of ties. */
public class CompositeKey {
  public static class Key implements WritableComparable<Key> {
    String name;
    int rank;
    long ignored;

    public void write(DataOutput out) throws IOException {
      out.writeLong(ignored);
      out.writeUTF(name);
      out.writeInt(rank);
    }

    public void readFields(DataInput in) throws IOException {
      ignored = in.readLong();
      name = in.readUTF();
      rank = in.readInt();
    }

    public int compareTo(Key other) {
      int order = name.compareTo(other.name);
      return order != 0 ? order : Integer.compare(other.rank, rank);
    }

    public int hashCode() {
      return name.hashCode();
    }
  }

  public static class SameName extends WritableComparator {
    public SameName() {
      super(Key.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return ((Key) a).name.compareTo(((Key) b).name);
    }
  }

  public static class Scatter extends Mapper<LongWritable, Text, Key, IntWritable> {
    protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
      Random random = new Random(Long.parseLong(line.toString()));
      for (int i = 0; i < 60; i++) {
        Key key = new Key();
        key.name = Integer.toString(random.nextInt(40), 3);
        key.rank = random.nextInt(9) - 4;
        key.ignored = random.nextInt(3);
        out.write(key, new IntWritable(random.nextInt()));
      }
    }
  }

  public static class Digest extends Reducer<Key, IntWritable, Text, LongWritable> {
    protected void reduce(Key key, Iterable<IntWritable> values, Context out) throws IOException, InterruptedException {
      long digest = 0;
      for (IntWritable value : values) digest = digest * 31 + value.get() + key.rank + key.ignored;
      out.write(new Text(key.name), new LongWritable(digest));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 1);
    job.setMapperClass(Scatter.class);
    job.setReducerClass(Digest.class);
    job.setGroupingComparatorClass(SameName.class);
    job.setMapOutputKeyClass(Key.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(2);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(false) ? 0 : 1);
  }
}
