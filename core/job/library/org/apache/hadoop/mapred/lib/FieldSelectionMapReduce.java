package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionHelper;
import shufflelab.hadoop.FieldSelection;

/** Makes keys and values of chosen fields, as Unix cut does. */
public class FieldSelectionMapReduce<K, V> implements Mapper<K, V, Text, Text>, Reducer<Text, Text, Text, Text> {
  private FieldSelection mapSide;
  private FieldSelection reduceSide;
  private boolean keyIsOffset;

  public void configure(JobConf job) {
    mapSide = new FieldSelection(job, FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC);
    reduceSide = new FieldSelection(job, FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC);
    keyIsOffset = job.getInputFormat().getClass() == TextInputFormat.class;
  }

  public void map(K key, V value, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
    FieldSelectionHelper picked = mapSide.map(key, value, keyIsOffset);
    output.collect(picked.getKey(), picked.getValue());
  }

  public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
      throws IOException {
    while (values.hasNext()) {
      FieldSelectionHelper picked = reduceSide.reduce(key, values.next());
      output.collect(picked.getKey(), picked.getValue());
    }
  }

  public void close() throws IOException {}
}
