package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.AbstractCollection;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.Objects;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;

/** A set of an enum's constants, or null. */
public class EnumSetWritable<E extends Enum<E>> extends AbstractCollection<E> implements Writable, Configurable {
  private static final int NULL_SIZE = -1;

  private EnumSet<E> constants;
  private Class<E> elementType;
  private Configuration conf;

  EnumSetWritable() {}

  public EnumSetWritable(EnumSet<E> constants) {
    this(constants, null);
  }

  public EnumSetWritable(EnumSet<E> constants, Class<E> elementType) {
    set(constants, elementType);
  }

  /** The type is needed only if the set cannot tell it. */
  public void set(EnumSet<E> constants, Class<E> elementType) {
    boolean hasElements = constants != null && !constants.isEmpty();
    Class<E> type = hasElements ? constants.iterator().next().getDeclaringClass() : elementType;
    if (type == null && this.elementType == null) {
      throw new IllegalArgumentException(
          "The EnumSet argument is null, or is an empty set but with no elementType provided.");
    }
    this.constants = constants;
    if (type != null) this.elementType = type;
  }

  public EnumSet<E> get() {
    return constants;
  }

  public Class<E> getElementType() {
    return elementType;
  }

  public Iterator<E> iterator() {
    return constants.iterator();
  }

  public int size() {
    return constants.size();
  }

  public boolean add(E constant) {
    if (constants == null) set(EnumSet.of(constant), null);
    return constants.add(constant);
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(constants == null ? NULL_SIZE : size());
    if (constants == null || isEmpty()) WritableUtils.writeString(out, elementType.getName());
    if (constants == null) return;
    for (E constant : constants) ObjectWritable.writeObject(out, constant, constant.getClass(), conf);
  }

  public void readFields(DataInput in) throws IOException {
    int size = in.readInt();
    constants = null;
    for (int i = 0; i < size; i++) {
      E constant = (E) ObjectWritable.readObject(in, conf);
      if (i == 0) constants = EnumSet.of(constant);
      else constants.add(constant);
    }
    if (size != 0) return;
    elementType = (Class<E>) ObjectWritable.loadClass(conf, WritableUtils.readString(in));
    constants = EnumSet.noneOf(elementType);
  }

  public Configuration getConf() {
    return conf;
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public boolean equals(Object other) {
    if (other == null) throw new IllegalArgumentException("null argument passed in equal().");
    return other instanceof EnumSetWritable<?> that && Objects.equals(constants, that.constants);
  }

  public int hashCode() {
    return Objects.hashCode(constants);
  }

  public String toString() {
    return constants == null ? "(null)" : constants.toString();
  }
}
