package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Sequence files, of which only the records whose key passes a filter are read. */
public class SequenceFileInputFilter<K, V> extends SequenceFileInputFormat<K, V> {
  private static final String FILTER_CLASS = org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter.FILTER_CLASS;

  public interface Filter extends org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter.Filter {}

  public abstract static class FilterBase
      extends org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter.FilterBase implements Filter {}

  public static class RegexFilter
      extends org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter.RegexFilter implements Filter {}

  public static class PercentFilter
      extends org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter.PercentFilter implements Filter {}

  public static class MD5Filter
      extends org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter.MD5Filter implements Filter {}

  public static void setFilterClass(Configuration conf, Class filterClass) {
    conf.set(FILTER_CLASS, filterClass.getName());
  }

  public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
    Filter filter = (Filter) ReflectionUtils.newInstance(job.getClass(FILTER_CLASS, PercentFilter.class), job);
    return new SequenceFileRecordReader<K, V>(job, (FileSplit) split) {
      public boolean next(K key, V value) throws IOException {
        while (next(key)) {
          if (!filter.accept(key)) continue;
          getCurrentValue(value);
          return true;
        }
        return false;
      }
    };
  }
}
