package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import shufflelab.hadoop.ChainLinks;

/** Runs several mappers in one map task, each on the output of the one before. */
public class ChainMapper implements Mapper {
  private CallChain chain;

  /** With byValue, the next mapper gets copies of this one's records. */
  public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> klass,
      Class<? extends K1> inputKeyClass, Class<? extends V1> inputValueClass, Class<? extends K2> outputKeyClass,
      Class<? extends V2> outputValueClass, boolean byValue, JobConf mapperConf) {
    job.setMapperClass(ChainMapper.class);
    job.setMapOutputKeyClass(outputKeyClass);
    job.setMapOutputValueClass(outputValueClass);
    ChainLinks.MAP_SIDE.addMapper(job, klass, new ChainLinks.Types(inputKeyClass, inputValueClass),
        new ChainLinks.Types(outputKeyClass, outputValueClass), byValue, mapperConf);
  }

  public void configure(JobConf job) {
    chain = new CallChain(ChainLinks.MAP_SIDE, job);
  }

  public void map(Object key, Object value, OutputCollector output, Reporter reporter) throws IOException {
    if (chain.first() instanceof Mapper mapper) mapper.map(key, value, chain.after(0, output, reporter), reporter);
  }

  public void close() throws IOException {
    chain.close();
  }
}
