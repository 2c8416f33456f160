package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Array;
import org.apache.hadoop.HadoopIllegalArgumentException;

/** An array of a primitive type. */
public class ArrayPrimitiveWritable implements Writable {
  private Class<?> declaredComponentType;
  private Class<?> componentType;
  private Object value;

  public ArrayPrimitiveWritable() {}

  public ArrayPrimitiveWritable(Class<?> componentType) {
    check(componentType);
    this.componentType = componentType;
    declaredComponentType = componentType;
  }

  public ArrayPrimitiveWritable(Object value) {
    set(value);
  }

  public Object get() {
    return value;
  }

  public Class<?> getComponentType() {
    return componentType;
  }

  public Class<?> getDeclaredComponentType() {
    return declaredComponentType;
  }

  public boolean isDeclaredComponentType(Class<?> type) {
    return type == declaredComponentType;
  }

  public void set(Object value) {
    if (value == null) throw new HadoopIllegalArgumentException("null value not allowed");
    if (!value.getClass().isArray()) {
      throw new HadoopIllegalArgumentException("non-array value of class " + value.getClass() + " not allowed");
    }
    check(value.getClass().getComponentType());
    componentType = value.getClass().getComponentType();
    this.value = value;
  }

  public void write(DataOutput out) throws IOException {
    out.writeUTF(componentType.getName());
    int length = Array.getLength(value);
    out.writeInt(length);
    for (int i = 0; i < length; i++) Primitives.write(out, componentType, Array.get(value, i));
  }

  public void readFields(DataInput in) throws IOException {
    String name = in.readUTF();
    Class<?> type = Primitives.named(name);
    if (type == null) {
      throw new IOException("encoded array component type " + name + " is not a candidate primitive type");
    }
    int length = in.readInt();
    if (length < 0) throw new IOException("encoded array length is negative " + length);
    set(Array.newInstance(type, length));
    for (int i = 0; i < length; i++) Array.set(value, i, Primitives.read(in, type));
  }

  private void check(Class<?> type) {
    if (type == null) throw new HadoopIllegalArgumentException("null component type not allowed");
    String input = "input array component type " + type.getName();
    if (!type.isPrimitive()) throw new HadoopIllegalArgumentException(input + " is not a candidate primitive type");
    if (declaredComponentType != null && type != declaredComponentType) {
      throw new HadoopIllegalArgumentException(
          input + " does not match declared type " + declaredComponentType.getName());
    }
  }
}
