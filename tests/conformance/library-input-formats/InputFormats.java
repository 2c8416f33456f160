import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** Key-value, N-line, fixed-length and combined input, and an input per format. */
public class InputFormats {
  public static class Show extends Mapper<Object, Object, Text, Text> {
    protected void setup(Context context) throws IOException, InterruptedException {
      InputSplit split = context.getInputSplit();
      System.out.println(getClass().getSimpleName() + " " + split.getClass().getName() + " " + split.getLength() + " "
          + split.toString().replaceAll("(file:)?/[^:,]*/input/", "").trim());
    }

    protected void map(Object key, Object value, Context context) throws IOException, InterruptedException {
      String file = context.getConfiguration().get("mapreduce.map.input.file", "");
      System.out.println("  [" + key + "] [" + value + "] " + file.replaceAll(".*/", ""));
      context.write(new Text(key.toString()), new Text(value.toString()));
    }
  }

  public static class Other extends Show {}

  public static class Names extends RecordReader<Text, LongWritable> {
    private final CombineFileSplit split;
    private final int index;
    private boolean read;

    public Names(CombineFileSplit split, TaskAttemptContext context, Integer index) {
      this.split = split;
      this.index = index;
    }

    public void initialize(InputSplit split, TaskAttemptContext context) {
      System.out.println("  initialize " + index);
    }

    public boolean nextKeyValue() {
      return read = !read;
    }

    public Text getCurrentKey() {
      return new Text(split.getPath(index).getName());
    }

    public LongWritable getCurrentValue() {
      return new LongWritable(split.getLength(index));
    }

    public float getProgress() {
      return 0;
    }

    public void close() {
      System.out.println("  close " + index);
    }
  }

  public static class Pooled extends CombineFileInputFormat<Text, LongWritable> {
    public Pooled() {
      createPool(path -> path.getName().startsWith("b"));
      setMaxSplitSize(70);
    }

    protected boolean isSplitable(JobContext context, Path file) {
      return false;
    }

    public RecordReader<Text, LongWritable> createRecordReader(InputSplit split, TaskAttemptContext context)
        throws IOException {
      return new CombineFileRecordReader<>((CombineFileSplit) split, context, Names.class);
    }
  }

  static Job job(Class<? extends InputFormat> format, String input, String... settings) throws IOException {
    System.out.println("== " + format.getSimpleName() + " " + input + " " + Arrays.toString(settings));
    Job job = Job.getInstance();
    for (int i = 0; i < settings.length; i += 2) job.getConfiguration().set(settings[i], settings[i + 1]);
    job.setInputFormatClass(format);
    job.setMapperClass(Show.class);
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(NullOutputFormat.class);
    FileInputFormat.addInputPath(job, new Path("input/" + input));
    return job;
  }

  static void run(Job job) throws Exception {
    System.out.println(job.waitForCompletion(false));
  }

  public static void main(String[] args) throws Exception {
    String max = FileInputFormat.SPLIT_MAXSIZE;
    String length = FixedLengthInputFormat.FIXED_RECORD_LENGTH;
    run(job(KeyValueTextInputFormat.class, "*", max, "30"));
    run(job(KeyValueTextInputFormat.class, "a.txt", KeyValueLineRecordReader.KEY_VALUE_SEPARATOR, ",;"));
    run(job(NLineInputFormat.class, "*", NLineInputFormat.LINES_PER_MAP, "3"));
    run(job(FixedLengthInputFormat.class, "d.txt", length, "4", max, "10"));
    run(job(CombineTextInputFormat.class, "*"));
    run(job(CombineTextInputFormat.class, "*", max, "25"));
    run(job(Pooled.class, "*"));
    for (int size = 0; size < 130; size += 13) {
      for (String node : new String[] {"0", "20"}) {
        Job job = job(CombineTextInputFormat.class, "*", max, "" + size, CombineFileInputFormat.SPLIT_MINSIZE_PERNODE, node);
        try {
          for (InputSplit split : new CombineTextInputFormat().getSplits(job)) {
            System.out.print(split.toString().replaceAll("(file:)?/[^:,]*/input/", ""));
          }
        } catch (IOException e) {
          System.out.println(e);
        }
      }
    }
    Job job = job(TextInputFormat.class, "c.txt");
    MultipleInputs.addInputPath(job, new Path("input/a.txt"), KeyValueTextInputFormat.class, Show.class);
    MultipleInputs.addInputPath(job, new Path("input/b.txt"), TextInputFormat.class, Show.class);
    MultipleInputs.addInputPath(job, new Path("input/b.txt"), TextInputFormat.class, Other.class);
    MultipleInputs.addInputPath(job, new Path("input/d.txt"), TextInputFormat.class, Show.class);
    run(job);
  }
}
