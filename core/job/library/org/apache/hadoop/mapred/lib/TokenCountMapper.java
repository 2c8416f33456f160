package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Writes each word of the value with a count of 1. */
public class TokenCountMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
  public void map(K key, Text value, OutputCollector<Text, LongWritable> output, Reporter reporter) throws IOException {
    for (StringTokenizer tokens = new StringTokenizer(value.toString()); tokens.hasMoreTokens();) {
      output.collect(new Text(tokens.nextToken()), new LongWritable(1));
    }
  }
}
