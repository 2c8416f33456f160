import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Compressing the map output shows only in two counters; an empty segment grows. */
public class CompressedMapOutput {
  public static void main(String[] args) throws Exception {
    for (Class<?> codec : new Class<?>[] {DefaultCodec.class, GzipCodec.class}) {
      Configuration conf = new Configuration();
      conf.setBoolean(Job.MAP_OUTPUT_COMPRESS, true);
      conf.setClass(Job.MAP_OUTPUT_COMPRESS_CODEC, codec, CompressionCodec.class);
      Job job = Job.getInstance(conf);
      job.setMapperClass(TokenCounterMapper.class);
      job.setReducerClass(IntSumReducer.class);
      job.setNumReduceTasks(5);
      job.setOutputKeyClass(Text.class);
      job.setOutputValueClass(IntWritable.class);
      FileInputFormat.addInputPath(job, new Path(args[0]));
      FileOutputFormat.setOutputPath(job, new Path(args[1], codec.getSimpleName()));
      if (!job.waitForCompletion(false)) System.exit(1);
    }
  }
}
