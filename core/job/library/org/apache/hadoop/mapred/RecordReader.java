package org.apache.hadoop.mapred;

import java.io.Closeable;
import java.io.IOException;

/** Reads one split as records. */
public interface RecordReader<K, V> extends Closeable {
  boolean next(K key, V value) throws IOException;

  K createKey();

  V createValue();

  long getPos() throws IOException;

  void close() throws IOException;

  float getProgress() throws IOException;
}
