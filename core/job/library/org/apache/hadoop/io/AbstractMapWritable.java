package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives each class in a map a one-byte id: Hadoop's own classes have fixed ones, and others count from 1. */
public abstract class AbstractMapWritable implements Writable, Configurable {
  private static final int FIRST_FIXED_ID = -127;
  private static final Class<?>[] FIXED = {
      ArrayWritable.class, BooleanWritable.class, BytesWritable.class, FloatWritable.class, IntWritable.class,
      LongWritable.class, MapWritable.class, MD5Hash.class, NullWritable.class, ObjectWritable.class,
      SortedMapWritable.class, Text.class, TwoDArrayWritable.class, VIntWritable.class, VLongWritable.class};
  /** Indexes into FIXED, which is searched for each key and value. */
  private static final int[] COMMONEST_FIRST = {11, 4, 5, 3, 6, 0, 1, 2, 7, 8, 9, 10, 12, 13, 14};

  private final List<Class<?>> added = new ArrayList<>();
  private Configuration conf;

  protected AbstractMapWritable() {}

  protected void addToMap(Class<?> type) {
    if (getId(type) != -1) return;
    if (added.size() == Byte.MAX_VALUE) {
      throw new IndexOutOfBoundsException("adding an additional class would exceed the maximum number allowed");
    }
    added.add(type);
  }

  protected Class<?> getClass(byte id) {
    if (id > 0) return id <= added.size() ? added.get(id - 1) : null;
    int index = id - FIRST_FIXED_ID;
    return index >= 0 && index < FIXED.length ? FIXED[index] : null;
  }

  /** -1 for a class that has none. */
  protected byte getId(Class<?> type) {
    Class<?>[] fixed = FIXED;
    for (int index : COMMONEST_FIRST) {
      if (fixed[index] == type) return (byte) (FIRST_FIXED_ID + index);
    }
    int index = added.indexOf(type);
    return (byte) (index < 0 ? -1 : index + 1);
  }

  protected void copy(Writable other) {
    if (other == null) throw new IllegalArgumentException("source map cannot be null");
    try {
      ReflectionUtils.cloneWritableInto(this, other);
    } catch (IOException e) {
      throw new IllegalArgumentException("map cannot be copied: " + e.getMessage());
    }
  }

  public Configuration getConf() {
    return conf;
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public void write(DataOutput out) throws IOException {
    out.writeByte(added.size());
    for (int i = 0; i < added.size(); i++) {
      out.writeByte(i + 1);
      out.writeUTF(added.get(i).getName());
    }
  }

  public void readFields(DataInput in) throws IOException {
    for (int left = in.readByte(); left > 0; left--) {
      byte id = in.readByte();
      try {
        register(Class.forName(in.readUTF()), id);
      } catch (ClassNotFoundException e) {
        throw new IOException(e);
      }
    }
  }

  void writeEntries(DataOutput out, Map<? extends Writable, Writable> entries) throws IOException {
    out.writeInt(entries.size());
    for (Map.Entry<? extends Writable, Writable> entry : entries.entrySet()) {
      writeTagged(out, entry.getKey());
      writeTagged(out, entry.getValue());
    }
  }

  <K extends Writable> void readEntries(DataInput in, Map<K, Writable> entries) throws IOException {
    for (int left = in.readInt(); left > 0; left--) entries.put((K) readTagged(in), readTagged(in));
  }

  private void writeTagged(DataOutput out, Writable value) throws IOException {
    out.writeByte(getId(value.getClass()));
    value.write(out);
  }

  private Writable readTagged(DataInput in) throws IOException {
    Writable value = make(getClass(in.readByte()));
    value.readFields(in);
    return value;
  }

  // Reflection takes several times as long as reading one of the commonest classes.
  private Writable make(Class<?> type) {
    if (type == Text.class) return new Text();
    if (type == IntWritable.class) return new IntWritable();
    if (type == LongWritable.class) return new LongWritable();
    if (type == DoubleWritable.class) return new DoubleWritable();
    return (Writable) ReflectionUtils.newInstance(type, getConf());
  }

  // A reused map keeps its ids, so a later record that numbers its classes differently cannot be read.
  private void register(Class<?> type, byte id) {
    byte known = getId(type);
    if (known == id) return;
    if (known != -1) {
      throw new IllegalArgumentException(
          "Class " + type.getName() + " already registered but maps to " + known + " and not " + id);
    }
    if (getClass(id) != null) {
      throw new IllegalArgumentException(
          "Id " + id + " exists but maps to " + getClass(id).getName() + " and not " + type.getName());
    }
    added.add(type);
  }
}
