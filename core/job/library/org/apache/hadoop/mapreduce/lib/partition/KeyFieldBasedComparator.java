package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import shufflelab.hadoop.KeyFields;

/** Orders Text keys by their fields, with the options -k, -n and -r of Unix sort. */
public class KeyFieldBasedComparator<K, V> extends WritableComparator implements Configurable {
  public static String COMPARATOR_OPTIONS = "mapreduce.partition.keycomparator.options";

  private KeyFields fields = new KeyFields();
  private Configuration conf;

  public KeyFieldBasedComparator() {
    super(Text.class);
  }

  public static void setKeyFieldComparatorOptions(Job job, String keySpec) {
    job.getConfiguration().set(COMPARATOR_OPTIONS, keySpec);
  }

  public static String getKeyFieldComparatorOption(JobContext job) {
    return job.getConfiguration().get(COMPARATOR_OPTIONS);
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
    fields = new KeyFields(conf, conf.get(COMPARATOR_OPTIONS));
  }

  public Configuration getConf() {
    return conf;
  }

  public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
    return fields.compare(b1, s1, l1, b2, s2, l2);
  }
}
