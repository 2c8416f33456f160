package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Wraps a value of one of the classes that a subclass lists. Its bytes start with the class's place in that list. */
public abstract class GenericWritable implements Writable, Configurable {
  private byte place = -1;
  private Writable value;
  private Configuration conf;

  protected abstract Class<? extends Writable>[] getTypes();

  public void set(Writable value) {
    this.value = value;
    int found = Arrays.asList(getTypes()).indexOf(value.getClass());
    if (found < 0) {
      throw new RuntimeException("The type of instance is: " + value.getClass() + ", which is NOT registered.");
    }
    place = (byte) found;
  }

  public Writable get() {
    return value;
  }

  public void write(DataOutput out) throws IOException {
    if (place == -1 || value == null) {
      throw new IOException("The GenericWritable has NOT been set correctly. type=" + place + ", instance=" + value);
    }
    out.writeByte(place);
    value.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    place = in.readByte();
    value = make(getTypes()[Byte.toUnsignedInt(place)]);
    value.readFields(in);
  }

  public Configuration getConf() {
    return conf;
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public String toString() {
    return value == null ? "GW[(null)]" : "GW[class=" + value.getClass().getName() + ",value=" + value + "]";
  }

  private Writable make(Class<? extends Writable> type) throws IOException {
    try {
      return ReflectionUtils.newInstance(type, conf);
    } catch (RuntimeException e) {
      throw new IOException("Cannot initialize the class: " + type, e);
    }
  }
}
