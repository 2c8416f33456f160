package org.apache.hadoop.mapreduce.lib.fieldsel;

import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.io.Text;

/** Picks a record's fields for a new key and value by a specification such as "4,3,0-1:6,7-". */
public class FieldSelectionHelper {
  public static Text emptyText = new Text("");
  public static final String DATA_FIELD_SEPARATOR = "mapreduce.fieldsel.data.field.separator";
  @Deprecated public static final String DATA_FIELD_SEPERATOR = DATA_FIELD_SEPARATOR;
  public static final String MAP_OUTPUT_KEY_VALUE_SPEC = "mapreduce.fieldsel.map.output.key.value.fields.spec";
  public static final String REDUCE_OUTPUT_KEY_VALUE_SPEC = "mapreduce.fieldsel.reduce.output.key.value.fields.spec";

  private Text key;
  private Text value;

  public FieldSelectionHelper() {}

  public FieldSelectionHelper(Text key, Text value) {
    this.key = key;
    this.value = value;
  }

  /** Fills the lists, and returns the field from which the value takes all the rest, or -1. */
  public static int parseOutputKeyValueSpec(
      String keyValueSpec, List<Integer> keyFieldList, List<Integer> valueFieldList) {
    String[] sides = keyValueSpec.split(":", -1);
    parseSide(sides[0], keyFieldList);
    return sides.length > 1 ? parseSide(sides[1], valueFieldList) : -1;
  }

  public static String specToString(String fieldSeparator, String keyValueSpec, int allValueFieldsFrom,
      List<Integer> keyFieldList, List<Integer> valueFieldList) {
    return "fieldSeparator: " + fieldSeparator + "\nkeyValueSpec: " + keyValueSpec
        + "\nallValueFieldsFrom: " + allValueFieldsFrom + "\n" + describe("keyFieldList", keyFieldList)
        + describe("valueFieldList", valueFieldList);
  }

  public Text getKey() {
    return key;
  }

  public Text getValue() {
    return value;
  }

  public void extractOutputKeyValue(String key, String val, String fieldSep, List<Integer> keyFieldList,
      List<Integer> valFieldList, int allValueFieldsFrom, boolean ignoreKey, boolean isMap) {
    String[] fields = (ignoreKey ? val : key + val).split(fieldSep);
    Text pickedKey = pick(fields, keyFieldList, -1, fieldSep);
    Text pickedValue = pick(fields, valFieldList, allValueFieldsFrom, fieldSep);
    if (pickedKey != null) this.key = pickedKey;
    if (pickedValue == null) return;
    if (isMap && pickedKey == null) this.key = pickedValue;
    else this.value = pickedValue;
  }

  private static int parseSide(String side, List<Integer> fields) {
    int rest = -1;
    for (String item : side.split(",")) {
      if (item.isEmpty()) continue;
      int dash = item.indexOf('-');
      int first = dash == 0 ? 0 : Integer.parseInt(dash < 0 ? item : item.substring(0, dash));
      if (dash == item.length() - 1) {
        rest = first;
      } else {
        int last = Integer.parseInt(item.substring(dash + 1));
        for (int field = first; field <= last; field++) fields.add(field);
      }
    }
    return rest;
  }

  private static Text pick(String[] fields, List<Integer> wanted, int rest, String separator) {
    if (wanted.isEmpty() && rest < 0) return null;
    StringJoiner picked = new StringJoiner(separator);
    for (int field : wanted) picked.add(field < fields.length ? fields[field] : "");
    for (int field = rest; field >= 0 && field < fields.length; field++) picked.add(fields[field]);
    return new Text(picked.toString());
  }

  private static String describe(String name, List<Integer> fields) {
    StringBuilder text = new StringBuilder(name + ".length: " + fields.size() + "\n");
    for (int field : fields) text.append("\t" + field + "\n");
    return text.toString();
  }
}
