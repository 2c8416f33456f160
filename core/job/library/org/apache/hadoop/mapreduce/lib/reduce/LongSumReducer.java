package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up each key's values. */
public class LongSumReducer<KEY> extends Reducer<KEY, LongWritable, KEY, LongWritable> {
  private final LongWritable total = new LongWritable();

  public void reduce(KEY key, Iterable<LongWritable> values, Context context) throws IOException, InterruptedException {
    long soFar = 0;
    for (LongWritable value : values) soFar += value.get();
    total.set(soFar);
    context.write(key, total);
  }
}
