package org.apache.hadoop.io.serializer;

import java.io.IOException;
import java.io.InputStream;

public interface Deserializer<T> {
  void open(InputStream in) throws IOException;

  /** May reuse the object, if it is not null. */
  T deserialize(T object) throws IOException;

  void close() throws IOException;
}
