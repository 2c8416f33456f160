package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;

/** Orders Text keys by their fields, with the options -k, -n and -r of Unix sort. */
public class KeyFieldBasedComparator<K, V> extends WritableComparator implements Configurable {
  public static String COMPARATOR_OPTIONS = "mapreduce.partition.keycomparator.options";

  private final NumericField left = new NumericField();
  private final NumericField right = new NumericField();
  private KeyRange[] ranges = {};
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
    ranges = KeyRange.parse(conf, conf.get(COMPARATOR_OPTIONS));
  }

  public Configuration getConf() {
    return conf;
  }

  public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
    int from1 = s1 + WritableUtils.decodeVIntSize(b1[s1]);
    int from2 = s2 + WritableUtils.decodeVIntSize(b2[s2]);
    int to1 = s1 + l1;
    int to2 = s2 + l2;
    if (ranges.length == 0) return compareText(b1, from1, to1, b2, from2, to2);
    for (KeyRange range : ranges) {
      int start1 = range.start(b1, from1, to1);
      int start2 = range.start(b2, from2, to2);
      int order = start1 < 0 ? -1 : 1;
      if (start1 >= 0 && start2 >= 0) {
        int end1 = range.end(b1, from1, to1);
        int end2 = range.end(b2, from2, to2);
        order = range.numeric ? left.over(b1, start1, end1).compareTo(right.over(b2, start2, end2))
            : compareText(b1, start1, end1, b2, start2, end2);
      }
      if (order != 0) return range.reverse ? -order : order;
    }
    return 0;
  }

  private static int compareText(byte[] b1, int start1, int end1, byte[] b2, int start2, int end2) {
    int length1 = end1 - start1;
    int length2 = end2 - start2;
    return length1 < 0 || length2 < 0 ? length1 - length2 : compareBytes(b1, start1, length1, b2, start2, length2);
  }
}
