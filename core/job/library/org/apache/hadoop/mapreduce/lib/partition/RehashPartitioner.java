package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.mapreduce.Partitioner;

/** Scrambles the key's hash first, which spreads keys whose hashes follow a pattern. */
public class RehashPartitioner<K, V> extends Partitioner<K, V> {
  private static final int SEED = 1591267453;

  public int getPartition(K key, V value, int numReduceTasks) {
    int seeded = key.hashCode() ^ SEED;
    int folded = seeded ^ seeded >>> 12 ^ seeded >>> 20;
    return ((folded ^ folded >>> 4 ^ folded >>> 7) & Integer.MAX_VALUE) % numReduceTasks;
  }
}
