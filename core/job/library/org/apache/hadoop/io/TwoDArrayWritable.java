package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Array;
import org.apache.hadoop.util.ReflectionUtils;

/** Rows of Writables of one class. */
public class TwoDArrayWritable implements Writable {
  private final Class valueClass;
  private Writable[][] values;

  public TwoDArrayWritable(Class valueClass) {
    this.valueClass = valueClass;
  }

  public TwoDArrayWritable(Class valueClass, Writable[][] values) {
    this(valueClass);
    this.values = values;
  }

  public Object toArray() {
    Object[] rows = (Object[]) Array.newInstance(Array.newInstance(valueClass, 0).getClass(), values.length);
    for (int i = 0; i < rows.length; i++) rows[i] = new ArrayWritable(valueClass, values[i]).toArray();
    return rows;
  }

  public void set(Writable[][] values) {
    this.values = values;
  }

  public Writable[][] get() {
    return values;
  }

  public void readFields(DataInput in) throws IOException {
    values = new Writable[in.readInt()][];
    for (int i = 0; i < values.length; i++) values[i] = new Writable[in.readInt()];
    for (Writable[] row : values) {
      for (int i = 0; i < row.length; i++) {
        row[i] = (Writable) ReflectionUtils.newInstance(valueClass, null);
        row[i].readFields(in);
      }
    }
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(values.length);
    for (Writable[] row : values) out.writeInt(row.length);
    for (Writable[] row : values) {
      for (Writable value : row) value.write(out);
    }
  }
}
