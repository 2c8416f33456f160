package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Wraps a value of one of the classes that a subclass lists. */
public abstract class GenericWritable implements Writable, Configurable {
  private static final byte NOT_SET = -1;

  private byte type = NOT_SET;
  private Writable instance;
  private Configuration conf;

  protected abstract Class<? extends Writable>[] getTypes();

  public void set(Writable value) {
    instance = value;
    int index = Arrays.asList(getTypes()).indexOf(value.getClass());
    if (index < 0) {
      throw new RuntimeException("The type of instance is: " + value.getClass() + ", which is NOT registered.");
    }
    type = (byte) index;
  }

  public Writable get() {
    return instance;
  }

  public String toString() {
    return instance == null ? "GW[(null)]" : "GW[class=" + instance.getClass().getName() + ",value=" + instance + "]";
  }

  public void readFields(DataInput in) throws IOException {
    type = in.readByte();
    Class<? extends Writable> valueClass = getTypes()[type & 0xff];
    try {
      instance = ReflectionUtils.newInstance(valueClass, conf);
    } catch (RuntimeException e) {
      throw new IOException("Cannot initialize the class: " + valueClass, e);
    }
    instance.readFields(in);
  }

  public void write(DataOutput out) throws IOException {
    if (type == NOT_SET || instance == null) {
      throw new IOException("The GenericWritable has NOT been set correctly. type=" + type + ", instance=" + instance);
    }
    out.writeByte(type);
    instance.write(out);
  }

  public Configuration getConf() {
    return conf;
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }
}
