package org.apache.hadoop.mapreduce.lib.partition;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.KeySampling;

/** Samples a job's input keys and writes the split points for TotalOrderPartitioner. */
public class InputSampler<K, V> extends Configured {
  public interface Sampler<K, V> {
    K[] getSample(InputFormat<K, V> inf, Job job) throws IOException, InterruptedException;
  }

  /** Takes the first keys of each split. */
  public static class SplitSampler<K, V> implements Sampler<K, V> {
    protected final int numSamples;
    protected final int maxSplitsSampled;

    public SplitSampler(int numSamples) {
      this(numSamples, Integer.MAX_VALUE);
    }

    public SplitSampler(int numSamples, int maxSplitsSampled) {
      this.numSamples = numSamples;
      this.maxSplitsSampled = maxSplitsSampled;
    }

    public K[] getSample(InputFormat<K, V> inf, Job job) throws IOException, InterruptedException {
      return new KeySampling<K>(inf, job).leading(numSamples, maxSplitsSampled, false);
    }
  }

  /** Takes keys at random. */
  public static class RandomSampler<K, V> implements Sampler<K, V> {
    protected double freq;
    protected final int numSamples;
    protected final int maxSplitsSampled;

    public RandomSampler(double freq, int numSamples) {
      this(freq, numSamples, Integer.MAX_VALUE);
    }

    public RandomSampler(double freq, int numSamples, int maxSplitsSampled) {
      this.freq = freq;
      this.numSamples = numSamples;
      this.maxSplitsSampled = maxSplitsSampled;
    }

    public K[] getSample(InputFormat<K, V> inf, Job job) throws IOException, InterruptedException {
      return new KeySampling<K>(inf, job).random(freq, numSamples, maxSplitsSampled);
    }
  }

  /** Takes keys at regular intervals, which suits sorted input. */
  public static class IntervalSampler<K, V> implements Sampler<K, V> {
    protected final double freq;
    protected final int maxSplitsSampled;

    public IntervalSampler(double freq) {
      this(freq, Integer.MAX_VALUE);
    }

    public IntervalSampler(double freq, int maxSplitsSampled) {
      this.freq = freq;
      this.maxSplitsSampled = maxSplitsSampled;
    }

    public K[] getSample(InputFormat<K, V> inf, Job job) throws IOException, InterruptedException {
      return new KeySampling<K>(inf, job).regular(freq, maxSplitsSampled, false);
    }
  }

  public InputSampler(Configuration conf) {
    super(conf);
  }

  public static <K, V> void writePartitionFile(Job job, Sampler<K, V> sampler)
      throws IOException, ClassNotFoundException, InterruptedException {
    Configuration conf = job.getConfiguration();
    InputFormat<K, V> format = (InputFormat<K, V>) ReflectionUtils.newInstance(job.getInputFormatClass(), conf);
    Object[] sample = sampler.getSample(format, job);
    Comparator<Object> order = (Comparator<Object>) job.getSortComparator();
    Arrays.sort(sample, order);

    Path file = new Path(TotalOrderPartitioner.getPartitionFile(conf));
    FileSystem fs = file.getFileSystem(conf);
    fs.delete(file, false);
    int reducers = job.getNumReduceTasks();
    float share = sample.length / (float) reducers;
    try (var out = SequenceFile.createWriter(fs, conf, file, job.getMapOutputKeyClass(), NullWritable.class)) {
      int previous = -1;
      for (int point = 1; point < reducers; point++) {
        int index = Math.round(share * point);
        while (index <= previous && order.compare(sample[previous], sample[index]) == 0) index++;
        out.append(sample[index], NullWritable.get());
        previous = index;
      }
    }
  }
}
