package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Writes each match of a pattern in the value, or one group of it, with a count of 1. */
public class RegexMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
  private Matcher matches;
  private int group;

  public void configure(JobConf job) {
    matches = Pattern.compile(job.get(org.apache.hadoop.mapreduce.lib.map.RegexMapper.PATTERN)).matcher("");
    group = job.getInt(org.apache.hadoop.mapreduce.lib.map.RegexMapper.GROUP, 0);
  }

  public void map(K key, Text value, OutputCollector<Text, LongWritable> output, Reporter reporter) throws IOException {
    matches.reset(value.toString());
    while (matches.find()) output.collect(new Text(matches.group(group)), new LongWritable(1));
  }
}
