// Each station's range of temperatures, over 200 reducers: the cost of starting a reduce task.
import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class ManyReducers {
    public static class Parse extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            String[] fields = line.toString().split("\t");
            out.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[2])));
        }
    }

    public static class Range extends Reducer<Text, IntWritable, Text, Text> {
        @Override
        protected void reduce(Text station, Iterable<IntWritable> temperatures, Context out) throws IOException, InterruptedException {
            int lowest = Integer.MAX_VALUE;
            int highest = Integer.MIN_VALUE;
            for (IntWritable temperature : temperatures) {
                lowest = Math.min(lowest, temperature.get());
                highest = Math.max(highest, temperature.get());
            }
            out.write(station, new Text(lowest + "\t" + highest));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Parse.class);
        job.setReducerClass(Range.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(200);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
