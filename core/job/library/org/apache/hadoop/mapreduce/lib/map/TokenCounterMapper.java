package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each word of the value with a count of 1. */
public class TokenCounterMapper extends Mapper<Object, Text, Text, IntWritable> {
  private final Text token = new Text();
  private final IntWritable once = new IntWritable(1);

  public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
    for (StringTokenizer tokens = new StringTokenizer(value.toString()); tokens.hasMoreTokens();) {
      token.set(tokens.nextToken());
      context.write(token, once);
    }
  }
}
