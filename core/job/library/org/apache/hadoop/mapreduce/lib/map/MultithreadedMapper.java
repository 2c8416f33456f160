package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Runs several instances of a mapper over one split. Hadoop lets them race for the records. Here they run in turn,
 * which is one of that race's outcomes: each is set up and cleaned up, and the first takes the records.
 */
public class MultithreadedMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
  public static String NUM_THREADS = "mapreduce.mapper.multithreadedmapper.threads";
  public static String MAP_CLASS = "mapreduce.mapper.multithreadedmapper.mapclass";

  public static int getNumberOfThreads(JobContext job) {
    return job.getConfiguration().getInt(NUM_THREADS, 10);
  }

  public static void setNumberOfThreads(Job job, int threads) {
    job.getConfiguration().setInt(NUM_THREADS, threads);
  }

  public static <K1, V1, K2, V2> Class<Mapper<K1, V1, K2, V2>> getMapperClass(JobContext job) {
    return (Class) job.getConfiguration().getClass(MAP_CLASS, Mapper.class);
  }

  public static <K1, V1, K2, V2> void setMapperClass(Job job, Class<? extends Mapper<K1, V1, K2, V2>> cls) {
    if (MultithreadedMapper.class.isAssignableFrom(cls)) {
      throw new IllegalArgumentException("Can't have recursive MultithreadedMapper instances.");
    }
    job.getConfiguration().setClass(MAP_CLASS, cls, Mapper.class);
  }

  public void run(Context context) throws IOException, InterruptedException {
    Class<Mapper<K1, V1, K2, V2>> mapperClass = getMapperClass(context);
    for (int left = getNumberOfThreads(context); left > 0; left--) {
      Mapper<K1, V1, K2, V2> mapper = ReflectionUtils.newInstance(mapperClass, context.getConfiguration());
      try {
        mapper.run(context);
      } catch (RuntimeException e) {
        throw new RuntimeException(e);
      }
    }
  }
}
