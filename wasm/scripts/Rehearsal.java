// Calls what most jobs call of the library, so that Node's workers can start with that compiled.

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.*;

public class Rehearsal extends Configured implements Tool {
    public static class Word implements WritableComparable<Word> {
        String text = "";

        public void write(DataOutput out) throws IOException { out.writeUTF(text); }
        public void readFields(DataInput in) throws IOException { text = in.readUTF(); }
        public int compareTo(Word other) { return text.compareTo(other.text); }
        public int hashCode() { return text.hashCode(); }
        public String toString() { return text; }
    }

    public static class Words extends Mapper<LongWritable, Text, Word, IntWritable> {
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            for (StringTokenizer tokens = new StringTokenizer(line.toString()); tokens.hasMoreTokens(); ) {
                Word word = new Word();
                word.text = tokens.nextToken();
                out.write(word, new IntWritable(1));
            }
            out.getCounter("Rehearsal", "Lines").increment(1);
        }
    }

    public static class Mean extends Reducer<Text, Text, Text, DoubleWritable> {
        protected void reduce(Text key, Iterable<Text> values, Context out) throws IOException, InterruptedException {
            List<Double> numbers = new ArrayList<>();
            for (Text value : values) numbers.add(Double.parseDouble(value.toString()));
            Collections.sort(numbers);
            out.write(new Text(key.toString()), new DoubleWritable(numbers.get(0) / numbers.size()));
        }
    }

    public int run(String[] args) throws Exception {
        try (OutputStream out = FileSystem.get(getConf()).create(new Path("input/text"))) {
            out.write("a b a\nb c\n".getBytes());
        }

        Job count = Job.getInstance(getConf(), "count");
        count.setJarByClass(Rehearsal.class);
        count.setMapperClass(Words.class);
        count.setCombinerClass(IntSumReducer.class);
        count.setReducerClass(IntSumReducer.class);
        count.setOutputKeyClass(Word.class);
        count.setOutputValueClass(IntWritable.class);
        count.setNumReduceTasks(2);
        FileInputFormat.addInputPath(count, new Path("input"));
        FileOutputFormat.setOutputPath(count, new Path("counts"));

        Job mean = Job.getInstance(getConf());
        mean.setInputFormatClass(KeyValueTextInputFormat.class);
        mean.setReducerClass(Mean.class);
        mean.setMapOutputKeyClass(Text.class);
        mean.setMapOutputValueClass(Text.class);
        FileInputFormat.addInputPath(mean, new Path("counts"));
        FileOutputFormat.setOutputPath(mean, new Path("means"));
        if (!count.waitForCompletion(true) || !mean.waitForCompletion(false)) return 1;

        JobConf copy = new JobConf(getConf());
        org.apache.hadoop.mapred.FileInputFormat.setInputPaths(copy, new Path("means"));
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(copy, new Path("copy"));
        JobClient.runJob(copy);
        return 0;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Rehearsal(), args));
    }
}
