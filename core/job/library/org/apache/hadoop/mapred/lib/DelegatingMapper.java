package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs the mapper that MultipleInputs gave the split's path. Only the first record's reporter tells which that is. */
public class DelegatingMapper<K1, V1, K2, V2> implements Mapper<K1, V1, K2, V2> {
  private JobConf conf;
  private Mapper<K1, V1, K2, V2> mapper;

  public void configure(JobConf conf) {
    this.conf = conf;
  }

  public void map(K1 key, V1 value, OutputCollector<K2, V2> output, Reporter reporter) throws IOException {
    if (mapper == null) {
      mapper = ReflectionUtils.newInstance(((TaggedInputSplit) reporter.getInputSplit()).getMapperClass(), conf);
    }
    mapper.map(key, value, output, reporter);
  }

  public void close() throws IOException {
    if (mapper != null) mapper.close();
  }
}
