package org.apache.hadoop.mapreduce.lib.partition;

import java.nio.charset.StandardCharsets;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Partitioner;
import shufflelab.hadoop.KeyFields;

/** Partitions by a hash of the key's fields that the -k options select. */
public class KeyFieldBasedPartitioner<K2, V2> extends Partitioner<K2, V2> implements Configurable {
  public static String PARTITIONER_OPTIONS = "mapreduce.partition.keypartitioner.options";

  private KeyFields fields = new KeyFields();
  private Configuration conf;

  public void setConf(Configuration conf) {
    this.conf = conf;
    String options = conf.get(PARTITIONER_OPTIONS);
    if (conf.get("num.key.fields.for.partition") != null) {
      int count = conf.getInt("num.key.fields.for.partition", 0);
      options = count > 0 ? "-k1," + count : null;
    }
    fields = new KeyFields(conf, options);
  }

  public Configuration getConf() {
    return conf;
  }

  public int getPartition(K2 key, V2 value, int numReduceTasks) {
    if (fields.count() == 0) return getPartition(key.toString().hashCode(), numReduceTasks);
    byte[] bytes = key.toString().getBytes(StandardCharsets.UTF_8);
    if (bytes.length == 0) return 0;
    int hash = 0;
    for (int range = 0; range < fields.count(); range++) {
      int start = fields.start(range, bytes);
      if (start >= 0) hash = hashCode(bytes, start, fields.end(range, bytes) - 1, hash);
    }
    return getPartition(hash, numReduceTasks);
  }

  /** Continues a hash over the bytes from start to end, both included. */
  protected int hashCode(byte[] b, int start, int end, int currentHash) {
    while (start <= end) currentHash = currentHash * 31 + b[start++];
    return currentHash;
  }

  protected int getPartition(int hash, int numReduceTasks) {
    return (hash & Integer.MAX_VALUE) % numReduceTasks;
  }

  public void setKeyFieldPartitionerOptions(Job job, String keySpec) {
    job.getConfiguration().set(PARTITIONER_OPTIONS, keySpec);
  }

  public String getKeyFieldPartitionerOption(JobContext job) {
    return job.getConfiguration().get(PARTITIONER_OPTIONS);
  }
}
