import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.map.*;
import org.apache.hadoop.mapreduce.lib.reduce.*;
import org.apache.hadoop.mapreduce.lib.partition.*;

/** Jobs that hand sequence files and map files to each other. These hold random markers, so they are deleted. */
public class SequenceFiles {
  public static class Many extends Mapper<Object, Text, IntWritable, Text> {
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (int i = 0; i < 3000; i++) context.write(new IntWritable(i), new Text("x".repeat(100)));
    }

    protected void map(Object key, Text line, Context context) {}
  }

  public static class Range extends Mapper<IntWritable, Text, Text, Text> {
    public void run(Context context) throws IOException, InterruptedException {
      IntSummaryStatistics keys = new IntSummaryStatistics();
      while (context.nextKeyValue()) keys.accept(context.getCurrentKey().get());
      System.out.println(context.getInputSplit().getLength() + ": " + keys.getMin() + ".." + keys.getMax());
    }
  }

  static Job job(Class<? extends InputFormat> in, String from, Class<? extends OutputFormat> out, String to)
      throws IOException {
    Job job = Job.getInstance();
    job.setInputFormatClass(in);
    job.setOutputFormatClass(out);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(0);
    FileInputFormat.addInputPath(job, new Path(from));
    FileOutputFormat.setOutputPath(job, new Path(to));
    return job;
  }

  static void run(Job job) throws Exception {
    System.out.println(job.waitForCompletion(false));
  }

  static void filter(Class<?> filter, String to) throws Exception {
    Job job = job(SequenceFileInputFilter.class, "temp/counts", TextOutputFormat.class, to);
    SequenceFileInputFilter.setFilterClass(job, filter);
    SequenceFileInputFilter.RegexFilter.setPattern(job.getConfiguration(), ".*o.");
    SequenceFileInputFilter.PercentFilter.setFrequency(job.getConfiguration(), 3);
    run(job);
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    Job job = job(TextInputFormat.class, "input", SequenceFileOutputFormat.class, "temp/counts");
    job.setMapperClass(TokenCounterMapper.class);
    job.setReducerClass(IntSumReducer.class);
    job.setNumReduceTasks(1);
    FileOutputFormat.setCompressOutput(job, true);
    SequenceFileOutputFormat.setOutputCompressionType(job, SequenceFile.CompressionType.BLOCK);
    run(job);
    try (var in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path("temp/counts/part-r-00000")))) {
      System.out.println(in.getCompressionType() + " " + in.getKeyClassName() + " " + in.getValueClassName());
    }

    job = job(SequenceFileInputFormat.class, "temp/counts", TextOutputFormat.class, "output/inverse");
    job.setMapperClass(InverseMapper.class);
    run(job);
    filter(SequenceFileInputFilter.RegexFilter.class, "output/regex");
    filter(SequenceFileInputFilter.PercentFilter.class, "output/percent");
    filter(SequenceFileInputFilter.MD5Filter.class, "output/md5");

    job = job(SequenceFileAsBinaryInputFormat.class, "temp/counts", SequenceFileAsBinaryOutputFormat.class, "temp/copy");
    run(job);
    run(job(SequenceFileAsBinaryInputFormat.class, "temp/copy", TextOutputFormat.class, "output/binary"));
    run(job(CombineSequenceFileInputFormat.class, "temp/{copy,counts}", TextOutputFormat.class, "output/combined"));

    job = job(SequenceFileInputFormat.class, "temp/copy", MapFileOutputFormat.class, "temp/map");
    job.setNumReduceTasks(2);
    MapFileOutputFormat.setCompressOutput(job, false);
    job.getConfiguration().setBoolean("mapreduce.fileoutputcommitter.marksuccessfuljobs", false);
    run(job);
    MapFile.Reader[] readers = MapFileOutputFormat.getReaders(new Path("temp/map"), conf);
    for (String word : List.of("the", "fox", "a", "cat")) {
      System.out.println(MapFileOutputFormat.getEntry(readers, new HashPartitioner<>(), new Text(word), new IntWritable()));
    }
    run(job(SequenceFileAsTextInputFormat.class, "temp/map/part-r-00001", TextOutputFormat.class, "temp/index"));
    run(job(SequenceFileAsTextInputFormat.class, "temp/map", TextOutputFormat.class, "output/text"));

    job = job(TextInputFormat.class, "input", SequenceFileOutputFormat.class, "temp/many");
    job.setMapperClass(Many.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Text.class);
    run(job);
    job = job(SequenceFileInputFormat.class, "temp/many", NullOutputFormat.class, "temp/none");
    job.setMapperClass(Range.class);
    FileInputFormat.setMaxInputSplitSize(job, 1000);
    run(job);
    FileSystem.get(conf).delete(new Path("temp"), true);
  }
}
