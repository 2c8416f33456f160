import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

public class FieldCount {
  static final List<String> KINDS =
      Arrays.asList("short", "whole", "long");

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(FieldCount.class);
    conf.setMapperClass(Classify.class);
    conf.setPartitionerClass(ByKind.class);
    conf.setReducerClass(Copy.class);
    conf.setNumReduceTasks(3);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }

  /** Gives each kind of row a part file of its own. */
  public static class ByKind extends MapReduceBase
      implements Partitioner<Text, Text> {
    @Override
    public int getPartition(
        Text kind, Text row, int reducers) {
      return KINDS.indexOf(kind.toString()) % reducers;
    }
  }

  /** A whole row has three fields: id, name and city. */
  public static class Classify extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      String row = line.toString().trim();
      if (row.isEmpty()) return;
      if (row.contains("\uFFFD") || row.contains("\0")) {
        throw new IOException("Not UTF-8 text: " + row);
      }
      String[] fields = row.split(" *\t *");
      if (!fields[0].matches("\\d+")) {
        throw new IOException("Expected a numeric id, then "
            + "fields after tabs, but found: " + row);
      }
      int kind = Integer.signum(fields.length - 3) + 1;
      out.collect(new Text(KINDS.get(kind)),
          new Text(String.join("\t", fields)));
    }
  }

  public static class Copy extends MapReduceBase
      implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text kind, Iterator<Text> rows,
        OutputCollector<Text, Text> out, Reporter reporter)
        throws IOException {
      while (rows.hasNext()) out.collect(kind, rows.next());
    }
  }
}
