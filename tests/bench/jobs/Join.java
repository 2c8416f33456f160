// A reduce-side join of customers and orders on the old API: tagged values, buffered and written out again.
import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

public class Join {
    public static class Tag extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
        private String tag;

        @Override
        public void configure(JobConf conf) {
            tag = conf.get("map.input.file").endsWith("customers.csv") ? "C" : "O";
        }

        @Override
        public void map(LongWritable offset, Text line, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
            String row = line.toString();
            int comma = row.indexOf(',');
            out.collect(new Text(row.substring(0, comma)), new Text(tag + row.substring(comma + 1)));
        }
    }

    public static class Match extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
        @Override
        public void reduce(Text id, Iterator<Text> rows, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
            String customer = null;
            List<String> orders = new ArrayList<>();
            while (rows.hasNext()) {
                String row = rows.next().toString();
                if (row.startsWith("C")) customer = row.substring(1);
                else orders.add(row.substring(1));
            }
            if (customer == null) return;
            Collections.sort(orders);
            for (String order : orders) out.collect(id, new Text(customer + "," + order));
        }
    }

    public static void main(String[] args) throws Exception {
        JobConf conf = new JobConf(Join.class);
        conf.setMapperClass(Tag.class);
        conf.setReducerClass(Match.class);
        conf.setOutputKeyClass(Text.class);
        conf.setOutputValueClass(Text.class);
        conf.setNumReduceTasks(4);
        FileInputFormat.setInputPaths(conf, new Path(args[0]));
        FileOutputFormat.setOutputPath(conf, new Path(args[1]));
        JobClient.runJob(conf);
    }
}
