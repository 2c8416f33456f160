package shufflelab.hadoop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Closeable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** The three ways to sample a job's input keys, over either API's input format. */
public final class KeySampling<K> {
  /** The keys of one split. A key is valid until the next is read. */
  private interface Keys<K> extends Closeable {
    /** Null after the last. */
    K next() throws IOException, InterruptedException;
  }

  private interface Opener<K> {
    Keys<K> open(Object split) throws IOException, InterruptedException;
  }

  private final Configuration conf;
  private final Object[] splits;
  private final Opener<K> opener;
  private final List<K> sample = new ArrayList<>();

  public <V> KeySampling(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
    conf = job.getConfiguration();
    splits = format.getSplits(job).toArray();
    opener = split -> {
      TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
      RecordReader<K, V> reader = format.createRecordReader((InputSplit) split, context);
      reader.initialize((InputSplit) split, context);
      return new Keys<K>() {
        public K next() throws IOException, InterruptedException {
          return reader.nextKeyValue() ? reader.getCurrentKey() : null;
        }

        public void close() throws IOException {
          reader.close();
        }
      };
    };
  }

  public <V> KeySampling(org.apache.hadoop.mapred.InputFormat<K, V> format, JobConf job) throws IOException {
    conf = job;
    splits = format.getSplits(job, job.getNumMapTasks());
    opener = split -> {
      org.apache.hadoop.mapred.RecordReader<K, V> reader =
          format.getRecordReader((org.apache.hadoop.mapred.InputSplit) split, job, Reporter.NULL);
      K key = reader.createKey();
      V value = reader.createValue();
      return new Keys<K>() {
        public K next() throws IOException {
          return reader.next(key, value) ? key : null;
        }

        public void close() throws IOException {
          reader.close();
        }
      };
    };
  }

  /** The first keys of the first splits, or of splits spread over the whole input. */
  public K[] leading(int count, int maxSplits, boolean spread) throws IOException, InterruptedException {
    int used = Math.min(maxSplits, splits.length);
    int perSplit = count / used;
    for (int i = 0; i < used; i++) {
      try (Keys<K> keys = open(i, used, spread)) {
        for (K key; (key = keys.next()) != null;) {
          sample.add(copy(key));
          if (sample.size() >= (i + 1) * perSplit) break;
        }
      }
    }
    return (K[]) sample.toArray();
  }

  /** Keys at regular intervals, the given fraction of them. */
  public K[] regular(double fraction, int maxSplits, boolean spread) throws IOException, InterruptedException {
    int used = Math.min(maxSplits, splits.length);
    long seen = 0;
    for (int i = 0; i < used; i++) {
      try (Keys<K> keys = open(i, used, spread)) {
        for (K key; (key = keys.next()) != null;) {
          if ((double) sample.size() / ++seen < fraction) sample.add(copy(key));
        }
      }
    }
    return (K[]) sample.toArray();
  }

  /** Each key by chance. Once the sample is full, a key replaces another, and the chance shrinks to stay fair. */
  public K[] random(double chance, int count, int maxSplits) throws IOException, InterruptedException {
    Random random = new Random();
    Collections.shuffle(Arrays.asList(splits), random);
    for (int i = 0; i < splits.length && (i < maxSplits || sample.size() < count); i++) {
      try (Keys<K> keys = opener.open(splits[i])) {
        for (K key; (key = keys.next()) != null;) {
          if (random.nextDouble() > chance) continue;
          if (sample.size() < count) {
            sample.add(copy(key));
          } else {
            sample.set(random.nextInt(count), copy(key));
            chance *= (count - 1.0) / count;
          }
        }
      }
    }
    return (K[]) sample.toArray();
  }

  private Keys<K> open(int index, int used, boolean spread) throws IOException, InterruptedException {
    return opener.open(splits[spread ? index * (splits.length / used) : index]);
  }

  private K copy(K key) throws IOException {
    return ReflectionUtils.copy(conf, key, null);
  }
}
