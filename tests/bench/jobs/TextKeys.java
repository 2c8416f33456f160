// Secondary sort on Text keys, with comparators that split and parse them.
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class TextKeys {
    public static class Parse extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            String[] fields = line.toString().split("\t");
            out.write(new Text(fields[0] + "," + fields[2]), new Text(fields[1]));
        }
    }

    public static class ByStation extends Partitioner<Text, Text> {
        @Override
        public int getPartition(Text key, Text value, int reducers) {
            return (key.toString().split(",")[0].hashCode() & Integer.MAX_VALUE) % reducers;
        }
    }

    public static class HottestFirst extends WritableComparator {
        public HottestFirst() {
            super(Text.class, true);
        }

        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            String[] left = a.toString().split(",");
            String[] right = b.toString().split(",");
            int order = left[0].compareTo(right[0]);
            return order != 0 ? order : Integer.parseInt(right[1]) - Integer.parseInt(left[1]);
        }
    }

    public static class SameStation extends WritableComparator {
        public SameStation() {
            super(Text.class, true);
        }

        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            return a.toString().split(",")[0].compareTo(b.toString().split(",")[0]);
        }
    }

    public static class Record extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<Text> days, Context out) throws IOException, InterruptedException {
            out.write(key, days.iterator().next());
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Parse.class);
        job.setPartitionerClass(ByStation.class);
        job.setSortComparatorClass(HottestFirst.class);
        job.setGroupingComparatorClass(SameStation.class);
        job.setReducerClass(Record.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
