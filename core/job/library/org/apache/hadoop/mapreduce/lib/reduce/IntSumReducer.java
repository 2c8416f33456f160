package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up each key's values. */
public class IntSumReducer<Key> extends Reducer<Key, IntWritable, Key, IntWritable> {
  private final IntWritable total = new IntWritable();

  public void reduce(Key key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
    int soFar = 0;
    for (IntWritable value : values) soFar += value.get();
    total.set(soFar);
    context.write(key, total);
  }
}
