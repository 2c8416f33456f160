import java.io.*;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Comparators that subtract, compare reals or never answer 0, on input large enough for them to be proven. */
public class Guarded {
  public static class Key implements WritableComparable<Key> {
    String name;
    int number;
    double real;

    public void write(DataOutput out) throws IOException {
      out.writeUTF(name);
      out.writeInt(number);
      out.writeDouble(real);
    }

    public void readFields(DataInput in) throws IOException {
      name = in.readUTF();
      number = in.readInt();
      real = in.readDouble();
    }

    public int compareTo(Key other) {
      int order = name.compareTo(other.name);
      return order != 0 ? order : number - other.number;
    }

    public int hashCode() {
      return name.hashCode();
    }
  }

  public static class NeverZero extends WritableComparator {
    public NeverZero() {
      super(Key.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return ((Key) a).number > ((Key) b).number ? -1 : 1;
    }
  }

  public static class ByReal extends WritableComparator {
    public ByReal() {
      super(Key.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return ((Key) a).real <= ((Key) b).real ? -1 : 1;
    }
  }

  public static class Parse extends Mapper<LongWritable, Text, Key, LongWritable> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      Key key = new Key();
      key.name = fields[0];
      key.number = Integer.parseInt(fields[1]);
      key.real = Double.parseDouble(fields[2]);
      context.write(key, offset);
    }
  }

  /** Writes one number that depends on the order of all values and on their groups. */
  public static class Digest extends Reducer<Key, LongWritable, NullWritable, LongWritable> {
    private long digest;

    protected void reduce(Key key, Iterable<LongWritable> offsets, Context context) {
      for (LongWritable offset : offsets) digest = digest * 31 + offset.get();
      digest++;
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(NullWritable.get(), new LongWritable(digest));
    }
  }

  /** In a wild file, the keys named k0 have numbers whose differences overflow, and reals that are not ordered. */
  static void writeInput(Path file, int lines, boolean isWild) throws IOException {
    Random random = new Random(lines);
    try (PrintStream out = new PrintStream(FileSystem.get(new Configuration()).create(file))) {
      for (int line = 0; line < lines; line++) {
        int name = random.nextInt(9);
        boolean wild = isWild && name == 0;
        int number = wild ? random.nextInt() : random.nextInt(80) - 40;
        double real = wild ? (random.nextBoolean() ? Double.NaN : -0.0) : random.nextInt(7) - 3;
        out.print("k" + name + " " + number + " " + real + " " + "-".repeat(40) + "\n");
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Path input = new Path("generated");
    writeInput(new Path(input, "tame"), 5000, false);
    writeInput(new Path(input, "wild"), 3000, true);
    Class<?>[] orders = {null, NeverZero.class, ByReal.class};
    for (int index = 0; index < orders.length; index++) {
      Job job = Job.getInstance(new Configuration());
      job.setMapperClass(Parse.class);
      job.setReducerClass(Digest.class);
      job.setMapOutputKeyClass(Key.class);
      job.setMapOutputValueClass(LongWritable.class);
      job.setNumReduceTasks(2);
      if (orders[index] != null) job.setSortComparatorClass(orders[index].asSubclass(RawComparator.class));
      FileInputFormat.addInputPath(job, input);
      FileOutputFormat.setOutputPath(job, new Path("output/" + index));
      job.waitForCompletion(false);
    }
    FileSystem.get(new Configuration()).delete(input, true);
  }
}
