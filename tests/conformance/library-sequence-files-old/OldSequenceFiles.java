import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

/** The old API's sequence files, map files and total order. These hold random markers, so they are deleted. */
public class OldSequenceFiles {
  static JobConf job(Class<? extends InputFormat> in, String from, Class<? extends OutputFormat> out, String to) {
    JobConf job = new JobConf();
    job.setInputFormat(in);
    job.setOutputFormat(out);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    job.setNumReduceTasks(0);
    job.setBoolean("mapreduce.fileoutputcommitter.marksuccessfuljobs", false);
    FileInputFormat.addInputPath(job, new Path(from));
    FileOutputFormat.setOutputPath(job, new Path(to));
    return job;
  }

  public static void main(String[] args) throws Exception {
    JobConf job = job(TextInputFormat.class, "input", SequenceFileOutputFormat.class, "temp/counts");
    job.setMapperClass(TokenCountMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setNumReduceTasks(1);
    FileOutputFormat.setCompressOutput(job, true);
    JobClient.runJob(job);
    for (SequenceFile.Reader in : SequenceFileOutputFormat.getReaders(job, new Path("temp/counts/part-00000"))) {
      System.out.println(in.getCompressionType());
    }

    job = job(SequenceFileInputFilter.class, "temp/counts", TextOutputFormat.class, "output/filtered");
    SequenceFileInputFilter.setFilterClass(job, SequenceFileInputFilter.RegexFilter.class);
    SequenceFileInputFilter.RegexFilter.setPattern(job, ".*o.");
    job.setMapperClass(InverseMapper.class);
    JobClient.runJob(job);
    JobClient.runJob(
        job(SequenceFileAsBinaryInputFormat.class, "temp/counts", SequenceFileAsBinaryOutputFormat.class, "temp/copy"));
    JobClient.runJob(job(CombineSequenceFileInputFormat.class, "temp/{copy,counts}", TextOutputFormat.class, "output/both"));

    job = job(SequenceFileInputFormat.class, "temp/copy", MapFileOutputFormat.class, "temp/map");
    job.setNumReduceTasks(3);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(job, new Path("temp/points"));
    SequenceFileInputFormat<Text, LongWritable> format = new SequenceFileInputFormat<>();
    System.out.println(Arrays.toString(new InputSampler.IntervalSampler<Text, LongWritable>(0.4).getSample(format, job)));
    System.out.println(Arrays.toString(new InputSampler.SplitSampler<Text, LongWritable>(4).getSample(format, job)));
    JobConf sampled = new JobConf(job);
    sampled.set("mapreduce.job.inputformat.class", "org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat");
    InputSampler.writePartitionFile(sampled, new InputSampler.RandomSampler<Text, LongWritable>(1, 100));
    JobClient.runJob(job);
    TotalOrderPartitioner<Text, LongWritable> partitioner = new TotalOrderPartitioner<>();
    partitioner.configure(job);
    MapFile.Reader[] readers = MapFileOutputFormat.getReaders(FileSystem.get(job), new Path("temp/map"), job);
    for (String word : List.of("the", "fox", "a", "cat")) {
      System.out.println(MapFileOutputFormat.getEntry(readers, partitioner, new Text(word), new LongWritable()));
    }
    JobClient.runJob(job(SequenceFileAsTextInputFormat.class, "temp/map/part-00001/data", TextOutputFormat.class, "output/text"));
    FileSystem.get(job).delete(new Path("temp"), true);
  }
}
