package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;

/** Hadoop maps the records in a pool of threads, in any order. Here it is the input's order. */
public class MultithreadedMapRunner<K1, V1, K2, V2> implements MapRunnable<K1, V1, K2, V2> {
  private Mapper<K1, V1, K2, V2> mapper;

  public void configure(JobConf job) {
    mapper = ReflectionUtils.newInstance(job.getMapperClass(), job);
  }

  public void run(RecordReader<K1, V1> input, OutputCollector<K2, V2> output, Reporter reporter) throws IOException {
    try {
      while (true) {
        K1 key = input.createKey();
        V1 value = input.createValue();
        if (!input.next(key, value)) return;
        mapper.map(key, value, output, reporter);
      }
    } finally {
      mapper.close();
    }
  }
}
