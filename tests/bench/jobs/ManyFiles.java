// An inverted index of 1,000 small files: the cost of starting a map task.
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class ManyFiles {
    public static class Terms extends Mapper<LongWritable, Text, Text, Text> {
        private final Set<String> terms = new HashSet<>();

        @Override
        protected void map(LongWritable offset, Text line, Context out) {
            terms.addAll(Arrays.asList(line.toString().toLowerCase().split("\\W+")));
        }

        @Override
        protected void cleanup(Context out) throws IOException, InterruptedException {
            Text file = new Text(((FileSplit) out.getInputSplit()).getPath().getName());
            for (String term : terms) out.write(new Text(term), file);
        }
    }

    public static class Postings extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text term, Iterable<Text> files, Context out) throws IOException, InterruptedException {
            Set<String> names = new TreeSet<>();
            for (Text file : files) names.add(file.toString());
            out.write(term, new Text(String.join(",", names)));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Terms.class);
        job.setReducerClass(Postings.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
