package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Partitioner;

/** Partitions by a hash of the key's bytes between two offsets, both included. Negative ones count from the end. */
public class BinaryPartitioner<V> extends Partitioner<BinaryComparable, V> implements Configurable {
  public static final String LEFT_OFFSET_PROPERTY_NAME = "mapreduce.partition.binarypartitioner.left.offset";
  public static final String RIGHT_OFFSET_PROPERTY_NAME = "mapreduce.partition.binarypartitioner.right.offset";

  private Configuration conf;
  private int left;
  private int right;

  public static void setOffsets(Configuration conf, int left, int right) {
    setLeftOffset(conf, left);
    setRightOffset(conf, right);
  }

  public static void setLeftOffset(Configuration conf, int offset) {
    conf.setInt(LEFT_OFFSET_PROPERTY_NAME, offset);
  }

  public static void setRightOffset(Configuration conf, int offset) {
    conf.setInt(RIGHT_OFFSET_PROPERTY_NAME, offset);
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
    left = conf.getInt(LEFT_OFFSET_PROPERTY_NAME, 0);
    right = conf.getInt(RIGHT_OFFSET_PROPERTY_NAME, -1);
  }

  public Configuration getConf() {
    return conf;
  }

  public int getPartition(BinaryComparable key, V value, int numPartitions) {
    int size = key.getLength();
    int first = (left + size) % size;
    int count = Math.max(0, (right + size) % size + 1 - first);
    return (WritableComparator.hashBytes(key.getBytes(), first, count) & Integer.MAX_VALUE) % numPartitions;
  }
}
