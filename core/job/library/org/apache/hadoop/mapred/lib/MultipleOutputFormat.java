package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progressable;

/** Writes each record to a file whose name a subclass derives from it. */
public abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
  protected abstract RecordWriter<K, V> getBaseRecordWriter(
      FileSystem fs, JobConf job, String name, Progressable progress) throws IOException;

  public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
      throws IOException {
    String leaf = generateLeafFileName(name);
    Map<String, RecordWriter<K, V>> writers = new TreeMap<>();
    return new RecordWriter<K, V>() {
      public void write(K key, V value) throws IOException {
        String file = getInputFileBasedOutputFileName(job, generateFileNameForKeyValue(key, value, leaf));
        K writtenKey = generateActualKey(key, value);
        V writtenValue = generateActualValue(key, value);
        RecordWriter<K, V> writer = writers.get(file);
        if (writer == null) writers.put(file, writer = getBaseRecordWriter(fs, job, file, progress));
        writer.write(writtenKey, writtenValue);
      }

      public void close(Reporter reporter) throws IOException {
        for (RecordWriter<K, V> writer : writers.values()) writer.close(reporter);
        writers.clear();
      }
    };
  }

  protected String generateLeafFileName(String name) {
    return name;
  }

  protected String generateFileNameForKeyValue(K key, V value, String name) {
    return name;
  }

  protected K generateActualKey(K key, V value) {
    return key;
  }

  protected V generateActualValue(K key, V value) {
    return value;
  }

  /** In a map-only job that asks for it, the last parts of the input file's path. Otherwise the name. */
  protected String getInputFileBasedOutputFileName(JobConf job, String name) {
    String input = job.get(MRJobConfig.MAP_INPUT_FILE);
    int legs = input == null ? 0 : job.getInt("mapred.outputformat.numOfTrailingLegs", 0);
    if (legs <= 0) return name;
    Deque<String> parts = new ArrayDeque<>();
    for (Path path = new Path(input); parts.size() < legs && !path.isRoot(); path = path.getParent()) {
      parts.addFirst(path.getName());
    }
    return String.join("/", parts);
  }
}
