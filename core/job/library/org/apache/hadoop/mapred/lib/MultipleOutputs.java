package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import shufflelab.hadoop.NamedOutputs;

/** Lets a task write to more files than its default one. A multi output has a file for each further name. */
public class MultipleOutputs {
  private static final String PREFIX = "mo.namedOutput.";
  private static final String COUNTERS_ENABLED = "mo.counters";

  private final JobConf conf;
  private final Map<String, Boolean> isMulti = new HashMap<>();
  private final Map<String, RecordWriter<Object, Object>> writers = new HashMap<>();
  private final boolean counted;

  public MultipleOutputs(JobConf job) {
    conf = job;
    counted = getCountersEnabled(job);
    for (String name : getNamedOutputsList(job)) isMulti.put(name, isMultiNamedOutput(job, name));
  }

  public static List<String> getNamedOutputsList(JobConf conf) {
    return outputsOf(conf).names();
  }

  public static boolean isMultiNamedOutput(JobConf conf, String namedOutput) {
    outputsOf(conf).checkDefined(namedOutput);
    return conf.getBoolean(PREFIX + namedOutput + ".multi", false);
  }

  public static Class<? extends OutputFormat> getNamedOutputFormatClass(JobConf conf, String namedOutput) {
    return outputsOf(conf).classOf(namedOutput, "format");
  }

  public static Class<?> getNamedOutputKeyClass(JobConf conf, String namedOutput) {
    return outputsOf(conf).classOf(namedOutput, "key");
  }

  public static Class<?> getNamedOutputValueClass(JobConf conf, String namedOutput) {
    return outputsOf(conf).classOf(namedOutput, "value");
  }

  public static void addNamedOutput(JobConf conf, String namedOutput, Class<? extends OutputFormat> outputFormatClass,
      Class<?> keyClass, Class<?> valueClass) {
    outputsOf(conf).add(namedOutput, outputFormatClass, keyClass, valueClass);
  }

  public static void addMultiNamedOutput(JobConf conf, String namedOutput,
      Class<? extends OutputFormat> outputFormatClass, Class<?> keyClass, Class<?> valueClass) {
    addNamedOutput(conf, namedOutput, outputFormatClass, keyClass, valueClass);
    conf.setBoolean(PREFIX + namedOutput + ".multi", true);
  }

  public static void setCountersEnabled(JobConf conf, boolean enabled) {
    conf.setBoolean(COUNTERS_ENABLED, enabled);
  }

  public static boolean getCountersEnabled(JobConf conf) {
    return conf.getBoolean(COUNTERS_ENABLED, false);
  }

  public Iterator<String> getNamedOutputs() {
    return Collections.unmodifiableSet(isMulti.keySet()).iterator();
  }

  public OutputCollector getCollector(String namedOutput, Reporter reporter) throws IOException {
    return getCollector(namedOutput, null, reporter);
  }

  public OutputCollector getCollector(String namedOutput, String multiName, Reporter reporter) throws IOException {
    String baseName = baseName(namedOutput, multiName);
    if (!writers.containsKey(baseName)) writers.put(baseName, open(namedOutput, baseName, reporter));
    RecordWriter<Object, Object> writer = writers.get(baseName);
    return (key, value) -> {
      if (counted) reporter.incrCounter(MultipleOutputs.class.getName(), baseName, 1);
      writer.write(key, value);
    };
  }

  public void close() throws IOException {
    for (RecordWriter<Object, Object> writer : writers.values()) writer.close(null);
  }

  private static NamedOutputs outputsOf(JobConf conf) {
    return new NamedOutputs(conf, "mo.namedOutputs", PREFIX);
  }

  private String baseName(String name, String multiName) {
    Boolean multi = isMulti.get(name);
    if (multi == null) {
      NamedOutputs.checkToken(name);
      NamedOutputs.checkNotDefault(name);
      throw new IllegalArgumentException("Undefined named output '" + name + "'");
    }
    if (multi) {
      NamedOutputs.checkToken(multiName);
      return name + "_" + multiName;
    }
    if (multiName == null) return name;
    throw new IllegalArgumentException("Name output '" + name + "' has not been defined as multi");
  }

  private RecordWriter<Object, Object> open(String name, String baseName, Reporter reporter) throws IOException {
    if (counted && reporter == null) {
      throw new IllegalArgumentException("Counters are enabled, Reporter cannot be NULL");
    }
    JobConf job = new JobConf(conf);
    job.setOutputFormat(getNamedOutputFormatClass(conf, name));
    job.setOutputKeyClass(getNamedOutputKeyClass(conf, name));
    job.setOutputValueClass(getNamedOutputValueClass(conf, name));
    OutputFormat format = job.getOutputFormat();
    return format.getRecordWriter(FileSystem.get(conf), job, FileOutputFormat.getUniqueName(conf, baseName), reporter);
  }
}
