// Filters and rewrites each line with no shuffle: string methods, counters and a setting read at every record.
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Cleanse {
    enum Sales { ALL, SMALL }

    public static class Rewrite extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            out.getCounter(Sales.ALL).increment(1);
            out.getCounter("Shops", fields[1].substring(0, 1)).increment(1);
            if (Double.parseDouble(fields[3]) < 5) {
                out.getCounter(Sales.SMALL).increment(1);
                return;
            }
            int batch = out.getConfiguration().getInt("batch", 1);
            String stamp = fields[0].replace('-', '/').trim();
            out.write(new Text(String.join("|", stamp, fields[1].toUpperCase(), fields[2], "" + batch)), NullWritable.get());
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Rewrite.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
