package org.apache.hadoop.io.serializer;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.ReflectionUtils;

/** Chooses among the serializations that `io.serializations` lists. Its methods give null if none fits. */
public class SerializationFactory extends Configured {
  private final List<Serialization<?>> serializations = new ArrayList<>();

  public SerializationFactory(Configuration conf) {
    super(conf);
    for (String name : conf.getTrimmedStrings("io.serializations", WritableSerialization.class.getName())) {
      Class<?> type = conf.getClassByNameOrNull(name);
      if (type != null) serializations.add((Serialization<?>) ReflectionUtils.newInstance(type, conf));
    }
  }

  public <T> Serialization<T> getSerialization(Class<T> type) {
    for (Serialization<?> serialization : serializations) {
      if (serialization.accept(type)) return (Serialization<T>) serialization;
    }
    return null;
  }

  public <T> Serializer<T> getSerializer(Class<T> type) {
    Serialization<T> found = getSerialization(type);
    return found == null ? null : found.getSerializer(type);
  }

  public <T> Deserializer<T> getDeserializer(Class<T> type) {
    Serialization<T> found = getSerialization(type);
    return found == null ? null : found.getDeserializer(type);
  }
}
