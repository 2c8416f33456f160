import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Passes text through each codec in turn, so that every job reads what the one before it compressed. */
public class Compressed {
  public static class WithOffset extends Mapper<LongWritable, Text, Text, LongWritable> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      context.write(line, offset);
    }
  }

  static Path pass(Path in, Path out, Class<? extends CompressionCodec> codec) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(WithOffset.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    if (codec != null) FileOutputFormat.setOutputCompressorClass(job, codec);
    if (!job.waitForCompletion(false)) System.exit(1);
    return out;
  }

  public static void main(String[] args) throws Exception {
    Path gzip = pass(new Path(args[0]), new Path(args[1], "gzip"), GzipCodec.class);
    Path bzip2 = pass(gzip, new Path(args[1], "bzip2"), BZip2Codec.class);
    Path deflate = pass(bzip2, new Path(args[1], "deflate"), DefaultCodec.class);
    // An extension counts in capitals too.
    deflate.getFileSystem(new Configuration())
        .rename(new Path(deflate, "part-r-00000.deflate"), new Path(deflate, "PART.DEFLATE"));
    pass(deflate, new Path(args[1], "plain"), null);
  }
}
