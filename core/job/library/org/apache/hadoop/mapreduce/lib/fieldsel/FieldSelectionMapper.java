package org.apache.hadoop.mapreduce.lib.fieldsel;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import shufflelab.hadoop.FieldSelection;

/** Makes keys and values of chosen fields, as Unix cut does. */
public class FieldSelectionMapper<K, V> extends Mapper<K, V, Text, Text> {
  private FieldSelection selection;
  private boolean keyIsOffset;

  public void setup(Context context) throws IOException, InterruptedException {
    selection = new FieldSelection(context.getConfiguration(), FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC);
    try {
      keyIsOffset = TextInputFormat.class.equals(context.getInputFormatClass());
    } catch (ClassNotFoundException e) {
      throw new IOException("Input format class not found", e);
    }
  }

  public void map(K key, V value, Context context) throws IOException, InterruptedException {
    FieldSelectionHelper picked = selection.map(key, value, keyIsOffset);
    context.write(picked.getKey(), picked.getValue());
  }
}
