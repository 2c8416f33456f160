// Each customer's three favourite products: collections, boxing, lambdas and streams.
import java.io.*;
import java.util.*;
import java.util.stream.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Baskets {
    public static class Products extends Mapper<LongWritable, Text, IntWritable, IntWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            List<Integer> numbers = new ArrayList<>();
            for (String field : line.toString().split("\\s+")) numbers.add(Integer.valueOf(field));
            IntWritable customer = new IntWritable(numbers.remove(0));
            for (Integer product : new HashSet<>(numbers)) out.write(customer, new IntWritable(product));
        }
    }

    public static class Favourites extends Reducer<IntWritable, IntWritable, IntWritable, Text> {
        @Override
        protected void reduce(IntWritable customer, Iterable<IntWritable> products, Context out) throws IOException, InterruptedException {
            Map<Integer, Integer> counts = new HashMap<>();
            for (IntWritable product : products) counts.merge(product.get(), 1, Integer::sum);
            List<Map.Entry<Integer, Integer>> ranked = new ArrayList<>(counts.entrySet());
            ranked.sort(Map.Entry.<Integer, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey));
            out.write(customer, new Text(ranked.stream().limit(3).map(Object::toString).collect(Collectors.joining(" "))));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Products.class);
        job.setReducerClass(Favourites.class);
        job.setMapOutputKeyClass(IntWritable.class);
        job.setMapOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(4);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        if (!job.waitForCompletion(false)) throw new IOException("job failed");
    }
}
