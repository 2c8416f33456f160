package org.apache.hadoop.mapreduce.lib.fieldsel;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import shufflelab.hadoop.FieldSelection;

/** Makes keys and values of chosen fields, as Unix cut does. */
public class FieldSelectionReducer<K, V> extends Reducer<Text, Text, Text, Text> {
  private FieldSelection selection;

  public void setup(Context context) throws IOException, InterruptedException {
    selection = new FieldSelection(context.getConfiguration(), FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC);
  }

  public void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
    Text first = new Text(key);
    for (Text value : values) {
      FieldSelectionHelper picked = selection.reduce(first, value);
      context.write(picked.getKey(), picked.getValue());
    }
  }
}
