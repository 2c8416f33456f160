package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import shufflelab.hadoop.ChainLinks;

/** Runs a reducer and then several mappers in one reduce task, each on the output of the one before. */
public class ChainReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  private Pipeline chain;

  public static void setReducer(Job job, Class<? extends Reducer> klass, Class<?> inputKeyClass,
      Class<?> inputValueClass, Class<?> outputKeyClass, Class<?> outputValueClass, Configuration reducerConf) {
    job.setReducerClass(ChainReducer.class);
    ChainLinks.setReducer(
        job.getConfiguration(), klass, setOutput(job, outputKeyClass, outputValueClass), true, reducerConf);
  }

  public static void addMapper(Job job, Class<? extends Mapper> klass, Class<?> inputKeyClass, Class<?> inputValueClass,
      Class<?> outputKeyClass, Class<?> outputValueClass, Configuration mapperConf) throws IOException {
    ChainLinks.REDUCE_SIDE.addMapper(job.getConfiguration(), klass,
        new ChainLinks.Types(inputKeyClass, inputValueClass), setOutput(job, outputKeyClass, outputValueClass), true,
        mapperConf);
  }

  protected void setup(Context context) {
    chain = new Pipeline(ChainLinks.REDUCE_SIDE, context);
  }

  public void run(Context context) throws IOException, InterruptedException {
    setup(context);
    chain.run();
  }

  private static ChainLinks.Types setOutput(Job job, Class<?> keyClass, Class<?> valueClass) {
    job.setOutputKeyClass(keyClass);
    job.setOutputValueClass(valueClass);
    return new ChainLinks.Types(keyClass, valueClass);
  }
}
