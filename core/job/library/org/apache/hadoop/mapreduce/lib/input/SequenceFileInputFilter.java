package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Sequence files, of which only the records whose key passes a filter are read. */
public class SequenceFileInputFilter<K, V> extends SequenceFileInputFormat<K, V> {
  public static final String FILTER_CLASS = "mapreduce.input.sequencefileinputfilter.class";
  public static final String FILTER_FREQUENCY = "mapreduce.input.sequencefileinputfilter.frequency";
  public static final String FILTER_REGEX = "mapreduce.input.sequencefileinputfilter.regex";

  public interface Filter extends Configurable {
    boolean accept(Object key);
  }

  public abstract static class FilterBase implements Filter {
    Configuration conf;

    public Configuration getConf() {
      return conf;
    }
  }

  /** Keys that match a pattern as a whole. */
  public static class RegexFilter extends FilterBase {
    private Pattern pattern;

    public static void setPattern(Configuration conf, String regex) {
      try {
        conf.set(FILTER_REGEX, Pattern.compile(regex).pattern());
      } catch (PatternSyntaxException e) {
        throw new IllegalArgumentException("Invalid pattern: " + regex);
      }
    }

    public void setConf(Configuration conf) {
      this.conf = conf;
      if (conf.get(FILTER_REGEX) == null) throw new RuntimeException(FILTER_REGEX + "not set");
      pattern = Pattern.compile(conf.get(FILTER_REGEX));
    }

    public boolean accept(Object key) {
      return pattern.matcher(key.toString()).matches();
    }
  }

  /** The first key and every nth after it. */
  public static class PercentFilter extends FilterBase {
    private int frequency;
    private long seen;

    public static void setFrequency(Configuration conf, int frequency) {
      if (frequency <= 0) throw new IllegalArgumentException("Negative " + FILTER_FREQUENCY + ": " + frequency);
      conf.setInt(FILTER_FREQUENCY, frequency);
    }

    public void setConf(Configuration conf) {
      this.conf = conf;
      frequency = frequencyIn(conf);
    }

    public boolean accept(Object key) {
      return seen++ % frequency == 0;
    }
  }

  /** Keys whose digest is a multiple of n. */
  public static class MD5Filter extends FilterBase {
    public static final int MD5_LEN = 16;

    private int frequency;

    public static void setFrequency(Configuration conf, int frequency) {
      PercentFilter.setFrequency(conf, frequency);
    }

    public void setConf(Configuration conf) {
      this.conf = conf;
      frequency = frequencyIn(conf);
    }

    public boolean accept(Object key) {
      BinaryComparable bytes = key instanceof BinaryComparable binary ? binary : new Text(key.toString());
      return MD5Hash.digest(bytes.getBytes(), 0, bytes.getLength()).halfDigest() % frequency == 0;
    }
  }

  public static void setFilterClass(Job job, Class<?> filterClass) {
    job.getConfiguration().set(FILTER_CLASS, filterClass.getName());
  }

  public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
    Configuration job = context.getConfiguration();
    Filter filter = (Filter) ReflectionUtils.newInstance(job.getClass(FILTER_CLASS, PercentFilter.class), job);
    return new SequenceFileRecordReader<K, V>() {
      public boolean nextKeyValue() throws IOException, InterruptedException {
        while (super.nextKeyValue()) {
          if (filter.accept(getCurrentKey())) return true;
        }
        return false;
      }
    };
  }

  private static int frequencyIn(Configuration conf) {
    int frequency = conf.getInt(FILTER_FREQUENCY, 10);
    if (frequency <= 0) throw new RuntimeException("Negative " + FILTER_FREQUENCY + ": " + frequency);
    return frequency;
  }
}
