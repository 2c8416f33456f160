package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives each record to the job's mapper, in the same two objects. */
public class MapRunner<K1, V1, K2, V2> implements MapRunnable<K1, V1, K2, V2> {
  private Mapper<K1, V1, K2, V2> mapper;
  private boolean countsRecords;

  public void configure(JobConf job) {
    mapper = (Mapper) ReflectionUtils.newInstance(job.getMapperClass(), job);
    countsRecords = SkipBadRecords.getMapperMaxSkipRecords(job) > 0 && SkipBadRecords.getAutoIncrMapperProcCount(job);
  }

  public void run(RecordReader<K1, V1> input, OutputCollector<K2, V2> output, Reporter reporter) throws IOException {
    try {
      K1 key = input.createKey();
      V1 value = input.createValue();
      while (input.next(key, value)) {
        mapper.map(key, value, output, reporter);
        if (countsRecords) {
          reporter.incrCounter(SkipBadRecords.COUNTER_GROUP, SkipBadRecords.COUNTER_MAP_PROCESSED_RECORDS, 1);
        }
      }
    } finally {
      mapper.close();
    }
  }

  protected Mapper<K1, V1, K2, V2> getMapper() {
    return mapper;
  }
}
