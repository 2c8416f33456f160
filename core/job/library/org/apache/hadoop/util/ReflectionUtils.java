package org.apache.hadoop.util;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.DefaultStringifier;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;

/** Makes, configures and copies objects of classes that are known only at run time. */
public class ReflectionUtils {
  private static final Map<Class<?>, Constructor<?>> CONSTRUCTORS = new HashMap<>();

  public static void setConf(Object target, Configuration conf) {
    if (conf == null) return;
    if (target instanceof Configurable configurable) configurable.setConf(conf);
    if (target instanceof JobConfigurable configurable && conf instanceof JobConf job) {
      try {
        configurable.configure(job);
      } catch (RuntimeException | Error e) {
        throw new RuntimeException("Error in configuring object", new InvocationTargetException(e));
      }
    }
  }

  public static <T> T newInstance(Class<T> theClass, Configuration conf) {
    T made;
    try {
      Constructor<?> constructor = CONSTRUCTORS.get(theClass);
      if (constructor == null) {
        constructor = theClass.getDeclaredConstructor();
        constructor.setAccessible(true);
        CONSTRUCTORS.put(theClass, constructor);
      }
      made = (T) constructor.newInstance();
    } catch (Exception e) {
      throw new RuntimeException(e);
    }
    setConf(made, conf);
    return made;
  }

  public static <T> Class<T> getClass(T object) {
    return (Class<T>) object.getClass();
  }

  /** A class's own come first, and each class's are sorted by name. */
  public static List<Field> getDeclaredFieldsIncludingInherited(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (; type != null; type = type.getSuperclass()) {
      fields.addAll(Arrays.stream(type.getDeclaredFields()).sorted(Comparator.comparing(Field::getName)).toList());
    }
    return fields;
  }

  /** Copies an object through its bytes. A Writable is read into the target, if there is one. */
  public static <T> T copy(Configuration conf, T source, T target) throws IOException {
    if (!(source instanceof Writable)) {
      DefaultStringifier<T> codec = new DefaultStringifier<>(conf, getClass(source));
      return codec.fromString(codec.toString(source));
    }
    T copy = target != null ? target : newInstance(getClass(source), conf);
    cloneWritableInto((Writable) copy, (Writable) source);
    return copy;
  }

  @Deprecated
  public static void cloneWritableInto(Writable target, Writable source) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    source.write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    target.readFields(in);
  }
}
