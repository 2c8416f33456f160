package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Arrays;

/** An array of Writables of one class. To be read, it needs a subclass with a constructor that takes nothing. */
public class ArrayWritable implements Writable {
  private final Class<? extends Writable> valueClass;
  private Writable[] values;

  public ArrayWritable(Class<? extends Writable> valueClass) {
    if (valueClass == null) throw new IllegalArgumentException("null valueClass");
    this.valueClass = valueClass;
  }

  public ArrayWritable(Class<? extends Writable> valueClass, Writable[] values) {
    this(valueClass);
    this.values = values;
  }

  public ArrayWritable(String[] strings) {
    this(Text.class, new Writable[strings.length]);
    for (int i = 0; i < strings.length; i++) values[i] = new UTF8(strings[i]);
  }

  public Class<? extends Writable> getValueClass() {
    return valueClass;
  }

  public String[] toStrings() {
    String[] strings = new String[values.length];
    for (int i = 0; i < strings.length; i++) strings[i] = values[i].toString();
    return strings;
  }

  public Object toArray() {
    Object copy = Array.newInstance(valueClass, values.length);
    System.arraycopy(values, 0, copy, 0, values.length);
    return copy;
  }

  public void set(Writable[] values) {
    this.values = values;
  }

  public Writable[] get() {
    return values;
  }

  public void readFields(DataInput in) throws IOException {
    values = new Writable[in.readInt()];
    for (int i = 0; i < values.length; i++) {
      values[i] = WritableFactories.newInstance(valueClass);
      values[i].readFields(in);
    }
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(values.length);
    for (int i = 0; i < values.length; i++) values[i].write(out);
  }

  public String toString() {
    return "ArrayWritable [valueClass=" + valueClass + ", values=" + Arrays.toString(values) + "]";
  }
}
