package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives each record to the job's mapper, in the same two objects. */
public class MapRunner<K1, V1, K2, V2> implements MapRunnable<K1, V1, K2, V2> {
  private Mapper<K1, V1, K2, V2> mapper;

  public void configure(JobConf job) {
    mapper = (Mapper) ReflectionUtils.newInstance(job.getMapperClass(), job);
  }

  public void run(RecordReader<K1, V1> input, OutputCollector<K2, V2> output, Reporter reporter) throws IOException {
    try {
      K1 key = input.createKey();
      V1 value = input.createValue();
      while (input.next(key, value)) mapper.map(key, value, output, reporter);
    } finally {
      mapper.close();
    }
  }

  protected Mapper<K1, V1, K2, V2> getMapper() {
    return mapper;
  }
}
