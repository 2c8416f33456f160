package org.apache.hadoop.io;

import java.io.IOException;

public interface Stringifier<T> extends java.io.Closeable {
  String toString(T object) throws IOException;

  T fromString(String text) throws IOException;
}
