package org.apache.hadoop.mapreduce.lib.partition;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives each reducer one range of the keys. The points between the ranges come from a sequence file. */
public class TotalOrderPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
  public static final String DEFAULT_PATH = "_partition.lst";
  public static final String PARTITIONER_PATH = "mapreduce.totalorderpartitioner.path";
  public static final String MAX_TRIE_DEPTH = "mapreduce.totalorderpartitioner.trie.maxdepth";
  public static final String NATURAL_ORDER = "mapreduce.totalorderpartitioner.naturalorder";

  private Configuration conf;
  private Object[] points;
  private Comparator<Object> order;

  public static void setPartitionFile(Configuration conf, Path p) {
    conf.set(PARTITIONER_PATH, p.toString());
  }

  public static String getPartitionFile(Configuration conf) {
    return conf.get(PARTITIONER_PATH, DEFAULT_PATH);
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
    try {
      Job job = Job.getInstance(conf);
      Class<?> keyClass = job.getMapOutputKeyClass();
      points = readPoints(keyClass);
      if (points.length + 1 != job.getNumReduceTasks()) throw new IOException("Wrong number of partitions in keyset");
      order = (Comparator<Object>) job.getSortComparator();
      for (int i = 1; i < points.length; i++) {
        if (order.compare(points[i - 1], points[i]) >= 0) throw new IOException("Split points are out of order");
      }
      if (conf.getBoolean(NATURAL_ORDER, true) && BinaryComparable.class.isAssignableFrom(keyClass)) {
        order = (a, b) -> ((BinaryComparable) a).compareTo((BinaryComparable) b);
      }
    } catch (IOException e) {
      throw new IllegalArgumentException("Can't read partitions file", e);
    }
  }

  public Configuration getConf() {
    return conf;
  }

  public int getPartition(K key, V value, int numPartitions) {
    return Math.abs(Arrays.binarySearch(points, key, order) + 1);
  }

  private Object[] readPoints(Class<?> keyClass) throws IOException {
    List<Object> keys = new ArrayList<>();
    try (var in = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(getPartitionFile(conf))))) {
      while (true) {
        Writable key = (Writable) ReflectionUtils.newInstance(keyClass, conf);
        if (!in.next(key)) return keys.toArray();
        keys.add(key);
      }
    }
  }
}
