package org.apache.hadoop.mapred;

import java.io.IOException;

/** Takes the records that a mapper or reducer writes. */
public interface OutputCollector<K, V> {
  void collect(K key, V value) throws IOException;
}
