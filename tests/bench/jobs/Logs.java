// Traffic by section and status from a web server's log: regular expressions with groups.
import java.io.*;
import java.util.regex.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

public class Logs {
    public static class Parse extends Mapper<LongWritable, Text, Text, LongWritable> {
        private static final Pattern ENTRY =
            Pattern.compile("^(\\S+) \\S+ \\S+ \\[([^\\]]+)\\] \"(GET|POST) /(\\w+)/(\\S*) [^\"]*\" (\\d{3}) (\\d+|-)");

        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            Matcher entry = ENTRY.matcher(line.toString());
            if (!entry.find() || entry.group(5).matches(".*\\.(png|css)")) return;
            long bytes = entry.group(7).equals("-") ? 0 : Long.parseLong(entry.group(7));
            String section = entry.group(4).replaceAll("[^a-z]", "");
            out.write(new Text(section + "\t" + entry.group(6)), new LongWritable(bytes));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Parse.class);
        job.setCombinerClass(LongSumReducer.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
