package org.apache.hadoop.mapred;

import java.io.IOException;

/** Turns each input record into any number of records. */
public interface Mapper<K1, V1, K2, V2> extends JobConfigurable, org.apache.hadoop.io.Closeable {
  void map(K1 key, V1 value, OutputCollector<K2, V2> output, Reporter reporter) throws IOException;
}
