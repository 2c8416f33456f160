import java.io.*;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Comparators that parse their keys or read raw bytes, on input large enough for them to be proven. */
public class Parsing {
  public static class NameThenNumber extends WritableComparator {
    public NameThenNumber() {
      super(Text.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      String[] left = a.toString().split(",");
      String[] right = b.toString().split(",");
      int order = left[0].compareTo(right[0]);
      return order != 0 ? order : Integer.parseInt(right[1]) - Integer.parseInt(left[1]);
    }
  }

  public static class SameName extends WritableComparator {
    public SameName() {
      super(Text.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().split(",")[0].toUpperCase().compareTo(b.toString().split(",")[0].toUpperCase());
    }
  }

  public static class LongestFirst extends WritableComparator {
    public int compare(byte[] a, int i, int m, byte[] b, int j, int n) {
      return m != n ? n - m : compareBytes(a, i + 1, 2, b, j + 1, 2);
    }
  }

  public static class Keys extends Mapper<LongWritable, Text, Text, LongWritable> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      context.write(new Text(line.toString().split(" ")[0]), offset);
    }
  }

  /** Writes one number that depends on the order of all values and on their groups. */
  public static class Digest extends Reducer<Text, LongWritable, NullWritable, LongWritable> {
    private long digest;

    protected void reduce(Text key, Iterable<LongWritable> offsets, Context context) {
      for (LongWritable offset : offsets) digest = digest * 31 + offset.get();
      digest++;
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(NullWritable.get(), new LongWritable(digest));
    }
  }

  static void writeInput(String file, int lines, String... oddKeys) throws IOException {
    Random random = new Random(lines);
    try (PrintStream out = new PrintStream(FileSystem.get(new Configuration()).create(new Path(file)))) {
      for (int line = 0; line < lines; line++) {
        String key = "kK".charAt(random.nextInt(2)) + "" + random.nextInt(9) + "," + (random.nextInt(80) - 40);
        int odd = line - lines / 2;
        out.print((odd >= 0 && odd < oddKeys.length ? oddKeys[odd] : key) + " " + "-".repeat(30) + "\n");
      }
    }
  }

  static void run(String name, Class<? extends RawComparator> order, String input) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(Keys.class);
    job.setReducerClass(Digest.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setSortComparatorClass(order);
    job.setGroupingComparatorClass(SameName.class);
    FileInputFormat.setInputPaths(job, input);
    FileOutputFormat.setOutputPath(job, new Path("output/" + name));
    System.out.println(name + " " + job.waitForCompletion(false));
  }

  public static void main(String[] args) throws Exception {
    writeInput("generated/first", 5000);
    writeInput("generated/second", 3000);
    // The sort never parses this number, as no other key has its name.
    writeInput("generated/alone", 2500, "lonely,none");
    writeInput("generated/overflowing", 2700, "k3,2147483647", "k3,-2147483648", "k3,2000000000");
    writeInput("generated/malformed", 2900, "k3,none");
    run("tame", NameThenNumber.class, "generated/first,generated/second");
    run("raw", LongestFirst.class, "generated/first,generated/second");
    run("wild", NameThenNumber.class, "generated/first,generated/alone,generated/overflowing");
    run("failing", NameThenNumber.class, "generated/malformed");
    FileSystem.get(new Configuration()).delete(new Path("generated"), true);
  }
}
