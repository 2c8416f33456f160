package org.apache.hadoop.io;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.util.GenericsUtil;
import org.apache.hadoop.util.ReflectionUtils;

/** Keeps objects in a configuration, as the Base64 of their bytes. */
public class DefaultStringifier<T> implements Stringifier<T> {
  private final Serialization<T> serialization;
  private final Class<T> type;

  public DefaultStringifier(Configuration conf, Class<T> type) {
    serialization = new SerializationFactory(conf).getSerialization(type);
    this.type = type;
  }

  public static <K> void store(Configuration conf, K item, String name) throws IOException {
    conf.set(name, new DefaultStringifier<K>(conf, ReflectionUtils.getClass(item)).toString(item));
  }

  public static <K> K load(Configuration conf, String name, Class<K> type) throws IOException {
    return new DefaultStringifier<K>(conf, type).fromString(conf.get(name));
  }

  public static <K> void storeArray(Configuration conf, K[] items, String name) throws IOException {
    DefaultStringifier<K> stringifier = new DefaultStringifier<K>(conf, ReflectionUtils.getClass(items[0]));
    StringBuilder all = new StringBuilder();
    for (K item : items) all.append(stringifier.toString(item)).append(',');
    conf.set(name, all.toString());
  }

  public static <K> K[] loadArray(Configuration conf, String name, Class<K> type) throws IOException {
    DefaultStringifier<K> stringifier = new DefaultStringifier<K>(conf, type);
    List<K> items = new ArrayList<>();
    for (String text : conf.get(name).split(",")) {
      if (!text.isEmpty()) items.add(stringifier.fromString(text));
    }
    return GenericsUtil.toArray(type, items);
  }

  public String toString(T object) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Serializer<T> serializer = serialization.getSerializer(type);
    serializer.open(bytes);
    serializer.serialize(object);
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  public T fromString(String text) throws IOException {
    Deserializer<T> deserializer = serialization.getDeserializer(type);
    deserializer.open(new ByteArrayInputStream(Base64.getMimeDecoder().decode(text)));
    return deserializer.deserialize(null);
  }

  public void close() throws IOException {}
}
