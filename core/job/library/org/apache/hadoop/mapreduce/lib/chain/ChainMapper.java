package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import shufflelab.hadoop.ChainLinks;

/** Runs several mappers in one map task, each on the output of the one before. */
public class ChainMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  private Pipeline chain;

  public static void addMapper(Job job, Class<? extends Mapper> klass, Class<?> inputKeyClass, Class<?> inputValueClass,
      Class<?> outputKeyClass, Class<?> outputValueClass, Configuration mapperConf) throws IOException {
    job.setMapperClass(ChainMapper.class);
    job.setMapOutputKeyClass(outputKeyClass);
    job.setMapOutputValueClass(outputValueClass);
    ChainLinks.MAP_SIDE.addMapper(job.getConfiguration(), klass, new ChainLinks.Types(inputKeyClass, inputValueClass),
        new ChainLinks.Types(outputKeyClass, outputValueClass), true, mapperConf);
  }

  protected void setup(Context context) {
    chain = new Pipeline(ChainLinks.MAP_SIDE, context);
  }

  public void run(Context context) throws IOException, InterruptedException {
    setup(context);
    chain.run();
  }
}
