package org.apache.hadoop.io.serializer;

public interface Serialization<T> {
  boolean accept(Class<?> type);

  Serializer<T> getSerializer(Class<T> type);

  Deserializer<T> getDeserializer(Class<T> type);
}
