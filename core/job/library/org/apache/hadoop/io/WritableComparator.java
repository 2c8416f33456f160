package org.apache.hadoop.io;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Compares keys. Unless overridden, the raw form reads both keys and calls their compareTo. */
public class WritableComparator implements RawComparator, Configurable {
  private static Map<Class<?>, WritableComparator> defined;

  private final Class<? extends WritableComparable> keyClass;
  // Named as in Hadoop, since the NullPointerException of a comparator made without instances quotes the name.
  private final WritableComparable key1;
  private final WritableComparable key2;
  private final DataInputBuffer buffer;
  private Configuration conf;

  protected WritableComparator() {
    this(null);
  }

  protected WritableComparator(Class<? extends WritableComparable> keyClass) {
    this(keyClass, null, false);
  }

  protected WritableComparator(Class<? extends WritableComparable> keyClass, boolean createInstances) {
    this(keyClass, null, createInstances);
  }

  protected WritableComparator(
      Class<? extends WritableComparable> keyClass, Configuration conf, boolean createInstances) {
    this.keyClass = keyClass;
    this.conf = conf != null ? conf : new Configuration();
    key1 = createInstances ? newKey() : null;
    key2 = createInstances ? newKey() : null;
    buffer = createInstances ? new DataInputBuffer() : null;
  }

  public static WritableComparator get(Class<? extends WritableComparable> keyClass) {
    return get(keyClass, null);
  }

  public static WritableComparator get(Class<? extends WritableComparable> keyClass, Configuration conf) {
    WritableComparator comparator = registered(keyClass);
    if (comparator == null) comparator = builtIn(keyClass);
    if (comparator == null) {
      initialize(keyClass);
      comparator = registered(keyClass);
    }
    if (comparator == null) comparator = new WritableComparator(keyClass, conf, true);
    ReflectionUtils.setConf(comparator, conf);
    return comparator;
  }

  public static void define(Class keyClass, WritableComparator comparator) {
    if (defined == null) defined = new HashMap<>();
    defined.put(keyClass, comparator);
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public Configuration getConf() {
    return conf;
  }

  public Class<? extends WritableComparable> getKeyClass() {
    return keyClass;
  }

  public WritableComparable newKey() {
    return ReflectionUtils.newInstance(keyClass, conf);
  }

  public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
    try {
      buffer.reset(b1, s1, l1);
      key1.readFields(buffer);
      buffer.reset(b2, s2, l2);
      key2.readFields(buffer);
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
    return compare(key1, key2);
  }

  public int compare(WritableComparable a, WritableComparable b) {
    return a.compareTo(b);
  }

  public int compare(Object a, Object b) {
    return compare((WritableComparable) a, (WritableComparable) b);
  }

  public static native int compareBytes(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2);

  public static native int hashBytes(byte[] bytes, int offset, int length);

  public static int hashBytes(byte[] bytes, int length) {
    return hashBytes(bytes, 0, length);
  }

  public static int readUnsignedShort(byte[] bytes, int start) {
    return (bytes[start] & 0xff) << 8 | bytes[start + 1] & 0xff;
  }

  public static native int readInt(byte[] bytes, int start);

  public static native long readLong(byte[] bytes, int start);

  public static float readFloat(byte[] bytes, int start) {
    return Float.intBitsToFloat(readInt(bytes, start));
  }

  public static double readDouble(byte[] bytes, int start) {
    return Double.longBitsToDouble(readLong(bytes, start));
  }

  public static native long readVLong(byte[] bytes, int start) throws IOException;

  public static int readVInt(byte[] bytes, int start) throws IOException {
    return (int) readVLong(bytes, start);
  }

  private static WritableComparator registered(Class<?> keyClass) {
    return defined == null ? null : defined.get(keyClass);
  }

  // By name, so that only the class in question is loaded.
  private static WritableComparator builtIn(Class<?> keyClass) {
    return switch (keyClass.getName()) {
      case "org.apache.hadoop.io.Text",
          "org.apache.hadoop.io.IntWritable",
          "org.apache.hadoop.io.LongWritable",
          "org.apache.hadoop.io.ShortWritable",
          "org.apache.hadoop.io.ByteWritable",
          "org.apache.hadoop.io.BooleanWritable",
          "org.apache.hadoop.io.FloatWritable",
          "org.apache.hadoop.io.DoubleWritable",
          "org.apache.hadoop.io.BytesWritable",
          "org.apache.hadoop.io.NullWritable",
          "org.apache.hadoop.io.MD5Hash" -> {
        Class<?> nested = load(keyClass.getName() + "$Comparator");
        var comparator = (WritableComparator) ReflectionUtils.newInstance(nested, null);
        define(keyClass, comparator);
        yield comparator;
      }
      default -> null;
    };
  }

  /** Runs the static initializer, where a key class calls define. */
  private static void initialize(Class<?> keyClass) {
    load(keyClass.getName());
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("Can't initialize class " + name, e);
    }
  }
}
