// Takings by shop, month and weekday: SimpleDateFormat, Calendar and String.format for every record.
import java.io.*;
import java.text.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Sales {
    public static class Parse extends Mapper<LongWritable, Text, Text, LongWritable> {
        private final SimpleDateFormat stamp = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss");
        private final Calendar calendar = Calendar.getInstance();

        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            try {
                calendar.setTime(stamp.parse(fields[0]));
            } catch (ParseException e) {
                throw new IOException(e);
            }
            String key = String.format("%s %04d-%02d %d", fields[1], calendar.get(Calendar.YEAR),
                calendar.get(Calendar.MONTH) + 1, calendar.get(Calendar.DAY_OF_WEEK));
            out.write(new Text(key), new LongWritable(Math.round(Double.parseDouble(fields[3]) * 100)));
        }
    }

    public static class Takings extends Reducer<Text, LongWritable, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<LongWritable> amounts, Context out) throws IOException, InterruptedException {
            long cents = 0;
            int sales = 0;
            for (LongWritable amount : amounts) {
                cents += amount.get();
                sales++;
            }
            out.write(key, new Text(String.format("%,.2f in %d sales", cents / 100.0, sales)));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Parse.class);
        job.setReducerClass(Takings.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(LongWritable.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
