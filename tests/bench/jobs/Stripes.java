// Which tags occur together, by the stripes pattern: MapWritable values and a combiner.
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Stripes {
    public static class Neighbours extends Mapper<LongWritable, Text, Text, MapWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            String[] tags = line.toString().split("\t")[1].split(" ");
            for (String tag : tags) {
                MapWritable stripe = new MapWritable();
                for (String other : tags) {
                    if (!other.equals(tag)) add(stripe, new Text(other), 1);
                }
                if (!stripe.isEmpty()) out.write(new Text(tag), stripe);
            }
        }
    }

    static void add(MapWritable stripe, Writable tag, int count) {
        IntWritable before = (IntWritable) stripe.get(tag);
        stripe.put(tag, new IntWritable(before == null ? count : before.get() + count));
    }

    static MapWritable sum(Iterable<MapWritable> stripes) {
        MapWritable total = new MapWritable();
        for (MapWritable stripe : stripes) {
            for (Map.Entry<Writable, Writable> entry : stripe.entrySet()) {
                add(total, entry.getKey(), ((IntWritable) entry.getValue()).get());
            }
        }
        return total;
    }

    public static class Merge extends Reducer<Text, MapWritable, Text, MapWritable> {
        @Override
        protected void reduce(Text tag, Iterable<MapWritable> stripes, Context out) throws IOException, InterruptedException {
            out.write(tag, sum(stripes));
        }
    }

    public static class Pairs extends Reducer<Text, MapWritable, Text, Writable> {
        @Override
        protected void reduce(Text tag, Iterable<MapWritable> stripes, Context out) throws IOException, InterruptedException {
            for (Map.Entry<Writable, Writable> entry : new TreeMap<>(sum(stripes)).entrySet()) {
                out.write(new Text(tag + " " + entry.getKey()), entry.getValue());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Neighbours.class);
        job.setCombinerClass(Merge.class);
        job.setReducerClass(Pairs.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(MapWritable.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
