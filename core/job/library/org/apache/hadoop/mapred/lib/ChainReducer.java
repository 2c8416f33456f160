package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import shufflelab.hadoop.ChainLinks;

/** Runs a reducer and then several mappers in one reduce task, each on the output of the one before. */
public class ChainReducer implements Reducer {
  private CallChain chain;

  public static <K1, V1, K2, V2> void setReducer(JobConf job, Class<? extends Reducer<K1, V1, K2, V2>> klass,
      Class<? extends K1> inputKeyClass, Class<? extends V1> inputValueClass, Class<? extends K2> outputKeyClass,
      Class<? extends V2> outputValueClass, boolean byValue, JobConf reducerConf) {
    job.setReducerClass(ChainReducer.class);
    ChainLinks.setReducer(job, klass, setOutput(job, outputKeyClass, outputValueClass), byValue, reducerConf);
  }

  public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> klass,
      Class<? extends K1> inputKeyClass, Class<? extends V1> inputValueClass, Class<? extends K2> outputKeyClass,
      Class<? extends V2> outputValueClass, boolean byValue, JobConf mapperConf) {
    ChainLinks.REDUCE_SIDE.addMapper(job, klass, new ChainLinks.Types(inputKeyClass, inputValueClass),
        setOutput(job, outputKeyClass, outputValueClass), byValue, mapperConf);
  }

  public void configure(JobConf job) {
    chain = new CallChain(ChainLinks.REDUCE_SIDE, job);
  }

  public void reduce(Object key, Iterator values, OutputCollector output, Reporter reporter) throws IOException {
    if (chain.first() instanceof Reducer reducer) {
      reducer.reduce(key, values, chain.after(0, output, reporter), reporter);
    }
  }

  public void close() throws IOException {
    chain.close();
  }

  private static ChainLinks.Types setOutput(JobConf job, Class<?> keyClass, Class<?> valueClass) {
    job.setOutputKeyClass(keyClass);
    job.setOutputValueClass(valueClass);
    return new ChainLinks.Types(keyClass, valueClass);
  }
}
