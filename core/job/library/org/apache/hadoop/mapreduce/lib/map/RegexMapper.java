package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each match of a pattern in the value, or one group of it, with a count of 1. */
public class RegexMapper<K> extends Mapper<K, Text, Text, LongWritable> {
  public static String PATTERN = "mapreduce.mapper.regex";
  public static String GROUP = "mapreduce.mapper.regexmapper..group";

  private Matcher matches;
  private int group;

  public void setup(Context context) {
    matches = Pattern.compile(context.getConfiguration().get(PATTERN)).matcher("");
    group = context.getConfiguration().getInt(GROUP, 0);
  }

  public void map(K key, Text value, Context context) throws IOException, InterruptedException {
    matches.reset(value.toString());
    while (matches.find()) context.write(new Text(matches.group(group)), new LongWritable(1));
  }
}
