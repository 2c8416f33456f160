package org.apache.hadoop.io.serializer;

import java.io.IOException;
import java.io.OutputStream;

public interface Serializer<T> {
  void open(OutputStream out) throws IOException;

  void serialize(T object) throws IOException;

  void close() throws IOException;
}
