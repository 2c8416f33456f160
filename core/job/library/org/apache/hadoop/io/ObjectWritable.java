package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Array;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;

/** A Writable, string, enum, primitive or array of these, written together with the name of its class. */
public class ObjectWritable implements Writable, Configurable {
  private static final String NULL_CLASS = "org.apache.hadoop.io.ObjectWritable$NullInstance";
  private static final String COMPACT_ARRAY_CLASS = "org.apache.hadoop.io.ArrayPrimitiveWritable$Internal";

  private Class declaredClass;
  private Object instance;
  private Configuration conf;

  public ObjectWritable() {}

  public ObjectWritable(Object instance) {
    set(instance);
  }

  public ObjectWritable(Class declaredClass, Object instance) {
    this.declaredClass = declaredClass;
    this.instance = instance;
  }

  public Object get() {
    return instance;
  }

  public Class getDeclaredClass() {
    return declaredClass;
  }

  public void set(Object instance) {
    declaredClass = instance.getClass();
    this.instance = instance;
  }

  public String toString() {
    return "OW[class=" + declaredClass + ",value=" + instance + "]";
  }

  public void readFields(DataInput in) throws IOException {
    readObject(in, this, conf);
  }

  public void write(DataOutput out) throws IOException {
    writeObject(out, instance, declaredClass, conf);
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public Configuration getConf() {
    return conf;
  }

  public static void writeObject(DataOutput out, Object instance, Class declaredClass, Configuration conf)
      throws IOException {
    writeObject(out, instance, declaredClass, conf, false);
  }

  public static void writeObject(
      DataOutput out, Object instance, Class declaredClass, Configuration conf, boolean allowCompactArrays)
      throws IOException {
    Class<?> type = declaredClass;
    if (instance == null) {
      out.writeUTF(Writable.class.getName());
      out.writeUTF(NULL_CLASS);
      out.writeUTF(type.getName());
      return;
    }
    if (allowCompactArrays && type.isArray() && type.getComponentType().isPrimitive()) {
      out.writeUTF(COMPACT_ARRAY_CLASS);
      new ArrayPrimitiveWritable(instance).write(out);
      return;
    }
    out.writeUTF(type.getName());
    if (type.isArray()) {
      int length = Array.getLength(instance);
      out.writeInt(length);
      for (int i = 0; i < length; i++) {
        writeObject(out, Array.get(instance, i), type.getComponentType(), conf, allowCompactArrays);
      }
    } else if (type == String.class) {
      UTF8.writeString(out, (String) instance);
    } else if (type.isPrimitive()) {
      Primitives.write(out, type, instance);
    } else if (type.isEnum()) {
      out.writeUTF(((Enum<?>) instance).name());
    } else if (Writable.class.isAssignableFrom(type)) {
      out.writeUTF(instance.getClass().getName());
      ((Writable) instance).write(out);
    } else {
      throw new IOException("Can't write: " + instance + " as " + type);
    }
  }

  public static Object readObject(DataInput in, Configuration conf) throws IOException {
    return readObject(in, null, conf);
  }

  public static Object readObject(DataInput in, ObjectWritable into, Configuration conf) throws IOException {
    ObjectWritable result = into == null ? new ObjectWritable() : into;
    String name = in.readUTF();
    if (name.equals(COMPACT_ARRAY_CLASS)) {
      ArrayPrimitiveWritable array = new ArrayPrimitiveWritable();
      array.readFields(in);
      result.set(array.get());
    } else {
      result.declaredClass = typeNamed(name, conf);
      result.instance = result.readInstance(in, conf);
    }
    return result.instance;
  }

  public static Class<?> loadClass(Configuration conf, String className) {
    try {
      return Class.forName(className);
    } catch (ClassNotFoundException e) {
      throw new RuntimeException("readObject can't find class " + className, e);
    }
  }

  private static Class<?> typeNamed(String name, Configuration conf) {
    Class<?> primitive = Primitives.named(name);
    return primitive != null ? primitive : loadClass(conf, name);
  }

  private Object readInstance(DataInput in, Configuration conf) throws IOException {
    if (declaredClass.isPrimitive()) return Primitives.read(in, declaredClass);
    if (declaredClass == String.class) return in.readUTF();
    if (declaredClass.isEnum()) return Enum.valueOf(declaredClass, in.readUTF());
    if (declaredClass.isArray()) {
      int length = in.readInt();
      Object array = Array.newInstance(declaredClass.getComponentType(), length);
      for (int i = 0; i < length; i++) Array.set(array, i, readObject(in, conf));
      return array;
    }
    String name = in.readUTF();
    if (name.equals(NULL_CLASS)) {
      declaredClass = typeNamed(in.readUTF(), conf);
      return null;
    }
    Writable value = WritableFactories.newInstance(loadClass(conf, name).asSubclass(Writable.class), conf);
    value.readFields(in);
    return value;
  }
}
