package shufflelab.hadoop;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionHelper;

/** A job's field selection for its map or its reduce side. */
public final class FieldSelection {
  private final List<Integer> keyFields = new ArrayList<>();
  private final List<Integer> valueFields = new ArrayList<>();
  private final String separator;
  private final int rest;

  public FieldSelection(Configuration conf, String property) {
    separator = conf.get(FieldSelectionHelper.DATA_FIELD_SEPARATOR, "\t");
    rest = FieldSelectionHelper.parseOutputKeyValueSpec(conf.get(property, "0-:"), keyFields, valueFields);
  }

  public FieldSelectionHelper map(Object key, Object value, boolean ignoreKey) {
    var picked = new FieldSelectionHelper(FieldSelectionHelper.emptyText, FieldSelectionHelper.emptyText);
    picked.extractOutputKeyValue(
        key.toString(), value.toString(), separator, keyFields, valueFields, rest, ignoreKey, true);
    return picked;
  }

  public FieldSelectionHelper reduce(Text key, Text value) {
    var picked = new FieldSelectionHelper();
    picked.extractOutputKeyValue(
        key + separator, value.toString(), separator, keyFields, valueFields, rest, false, false);
    return picked;
  }
}
