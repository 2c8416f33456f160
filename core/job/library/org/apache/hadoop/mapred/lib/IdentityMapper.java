package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Passes each record on. */
public class IdentityMapper<K, V> extends MapReduceBase implements Mapper<K, V, K, V> {
  public void map(K key, V value, OutputCollector<K, V> output, Reporter reporter) throws IOException {
    output.collect(key, value);
  }
}
