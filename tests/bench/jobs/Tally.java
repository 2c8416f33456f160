// Word count that combines inside the mapper, in a large HashMap.
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class Tally {
    public static class Count extends Mapper<LongWritable, Text, Text, IntWritable> {
        private static final Set<String> STOP_WORDS = new HashSet<>(Arrays.asList("the", "and"));
        private final Map<String, Integer> counts = new HashMap<>();

        @Override
        protected void map(LongWritable offset, Text line, Context out) {
            for (String word : line.toString().toLowerCase().replaceAll("[^a-z ]", "").split(" ")) {
                if (word.length() > 2 && !STOP_WORDS.contains(word)) counts.put(word, counts.getOrDefault(word, 0) + 1);
            }
        }

        @Override
        protected void cleanup(Context out) throws IOException, InterruptedException {
            for (Map.Entry<String, Integer> entry : counts.entrySet()) {
                out.write(new Text(entry.getKey()), new IntWritable(entry.getValue()));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Count.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
