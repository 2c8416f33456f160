package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import shufflelab.hadoop.KeySampling;
import shufflelab.hadoop.Uninterrupted;

/** Samples a job's input keys and writes the split points for TotalOrderPartitioner. */
public class InputSampler<K, V> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler<K, V> {
  public interface Sampler<K, V> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.Sampler<K, V> {
    K[] getSample(InputFormat<K, V> inf, JobConf job) throws IOException;
  }

  public static class SplitSampler<K, V>
      extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.SplitSampler<K, V> implements Sampler<K, V> {
    public SplitSampler(int numSamples) {
      super(numSamples);
    }

    public SplitSampler(int numSamples, int maxSplitsSampled) {
      super(numSamples, maxSplitsSampled);
    }

    public K[] getSample(InputFormat<K, V> inf, JobConf job) throws IOException {
      return Uninterrupted.call(() -> new KeySampling<K>(inf, job).leading(numSamples, maxSplitsSampled, true));
    }
  }

  public static class RandomSampler<K, V>
      extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.RandomSampler<K, V> implements Sampler<K, V> {
    public RandomSampler(double freq, int numSamples) {
      super(freq, numSamples);
    }

    public RandomSampler(double freq, int numSamples, int maxSplitsSampled) {
      super(freq, numSamples, maxSplitsSampled);
    }

    public K[] getSample(InputFormat<K, V> inf, JobConf job) throws IOException {
      return Uninterrupted.call(() -> new KeySampling<K>(inf, job).random(freq, numSamples, maxSplitsSampled));
    }
  }

  public static class IntervalSampler<K, V>
      extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.IntervalSampler<K, V> implements Sampler<K, V> {
    public IntervalSampler(double freq) {
      super(freq);
    }

    public IntervalSampler(double freq, int maxSplitsSampled) {
      super(freq, maxSplitsSampled);
    }

    public K[] getSample(InputFormat<K, V> inf, JobConf job) throws IOException {
      return Uninterrupted.call(() -> new KeySampling<K>(inf, job).regular(freq, maxSplitsSampled, true));
    }
  }

  public InputSampler(JobConf conf) {
    super(conf);
  }

  /** As in Hadoop, this samples with the new API's input format, whichever the JobConf names for the old one. */
  public static <K, V> void writePartitionFile(JobConf job, Sampler<K, V> sampler)
      throws IOException, ClassNotFoundException, InterruptedException {
    writePartitionFile(Job.getInstance(job), sampler);
  }
}
