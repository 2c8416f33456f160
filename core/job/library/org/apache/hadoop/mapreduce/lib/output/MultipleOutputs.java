package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.NamedOutputs;

/** Lets a task write to more files than its default one. */
public class MultipleOutputs<KEYOUT, VALUEOUT> {
  private static final String COUNTERS_ENABLED = "mapreduce.multipleoutputs.counters";

  private final TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> task;
  private final NamedOutputs outputs;
  private final boolean counted;
  private final Map<String, TaskAttemptContext> namedContexts = new HashMap<>();
  private final Map<String, RecordWriter<Object, Object>> writers = new HashMap<>();
  private TaskAttemptContext defaultContext;

  public MultipleOutputs(TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context) {
    task = context;
    outputs = outputsOf(context);
    counted = getCountersEnabled(context);
  }

  public static void addNamedOutput(Job job, String namedOutput, Class<? extends OutputFormat> outputFormatClass,
      Class<?> keyClass, Class<?> valueClass) {
    outputsOf(job).add(namedOutput, outputFormatClass, keyClass, valueClass);
  }

  public static void setCountersEnabled(Job job, boolean enabled) {
    job.getConfiguration().setBoolean(COUNTERS_ENABLED, enabled);
  }

  public static boolean getCountersEnabled(JobContext job) {
    return job.getConfiguration().getBoolean(COUNTERS_ENABLED, false);
  }

  public <K, V> void write(String namedOutput, K key, V value) throws IOException, InterruptedException {
    write(namedOutput, key, value, namedOutput);
  }

  public <K, V> void write(String namedOutput, K key, V value, String baseOutputPath)
      throws IOException, InterruptedException {
    TaskAttemptContext context = namedContexts.get(namedOutput);
    if (context == null) namedContexts.put(namedOutput, context = contextOf(namedOutput));
    writeTo(baseOutputPath, context, key, value);
  }

  public void write(KEYOUT key, VALUEOUT value, String baseOutputPath) throws IOException, InterruptedException {
    if (defaultContext == null) defaultContext = contextWith(task.getConfiguration());
    writeTo(baseOutputPath, defaultContext, key, value);
  }

  public void close() throws IOException, InterruptedException {
    for (RecordWriter<Object, Object> writer : writers.values()) writer.close(task);
  }

  private static NamedOutputs outputsOf(JobContext job) {
    return new NamedOutputs(
        job.getConfiguration(), "mapreduce.multipleoutputs", "mapreduce.multipleoutputs.namedOutput.");
  }

  private void writeTo(String basePath, TaskAttemptContext context, Object key, Object value)
      throws IOException, InterruptedException {
    RecordWriter<Object, Object> writer = writers.get(basePath);
    if (writer == null) writers.put(basePath, writer = open(basePath, context));
    if (counted) task.getCounter(MultipleOutputs.class.getName(), basePath).increment(1);
    writer.write(key, value);
  }

  private RecordWriter<Object, Object> open(String basePath, TaskAttemptContext context)
      throws IOException, InterruptedException {
    NamedOutputs.checkNotDefault(basePath);
    FileOutputFormat.setOutputName(context, basePath);
    try {
      OutputFormat format = ReflectionUtils.newInstance(context.getOutputFormatClass(), context.getConfiguration());
      return format.getRecordWriter(context);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  private TaskAttemptContext contextOf(String name) throws IOException {
    NamedOutputs.checkToken(name);
    NamedOutputs.checkNotDefault(name);
    Job job = Job.getInstance(task.getConfiguration());
    job.setOutputFormatClass(outputs.classOf(name, "format"));
    job.setOutputKeyClass(outputs.classOf(name, "key"));
    job.setOutputValueClass(outputs.classOf(name, "value"));
    return contextWith(job.getConfiguration());
  }

  private TaskAttemptContext contextWith(Configuration conf) {
    return new TaskAttemptContextImpl(conf, task.getTaskAttemptID()) {
      public Counter getCounter(Enum<?> name) {
        return task.getCounter(name);
      }

      public Counter getCounter(String group, String name) {
        return task.getCounter(group, name);
      }
    };
  }
}
