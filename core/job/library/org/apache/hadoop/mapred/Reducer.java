package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.Iterator;

/** Turns each group of records into any number of records. */
public interface Reducer<K2, V2, K3, V3> extends JobConfigurable, org.apache.hadoop.io.Closeable {
  void reduce(K2 key, Iterator<V2> values, OutputCollector<K3, V3> output, Reporter reporter) throws IOException;
}
