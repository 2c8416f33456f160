package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Where a mapper's records go if the job has reducers. */
final class Collector implements OutputCollector<Object, Object> {
  private static final int LARGEST_BUFFER_MEGABYTES = 2047;

  private final Attempt attempt;
  private final JobConf conf;
  private RawComparator<?> combinerGrouping;
  private Throwable spillFailure;

  Collector(Attempt attempt) throws IOException {
    this.attempt = attempt;
    conf = attempt.getJobConf();
    try {
      open();
    } catch (IOException | RuntimeException e) {
      throw new IOException("Initialization of all the collectors failed. Error in last collector was:" + e, e);
    }
  }

  public void collect(Object key, Object value) throws IOException {
    int answer = TaskHost.collect(key, value);
    if (answer != TaskHost.TAKEN) makeRoom(answer, key, value);
  }

  /** Spills; or, if another thread is doing that, waits and offers the record again. */
  void makeRoom(int answer, Object key, Object value) throws IOException {
    for (; answer > TaskHost.TAKEN_AND_FULL; answer = TaskHost.collect(key, value)) {
      checkSpills();
      Thread.yield();
    }
    try {
      if (answer == TaskHost.TAKEN_AND_FULL) work();
    } catch (Throwable e) {
      spillFailure = e;
    }
    checkSpills();
  }

  void close() throws IOException, InterruptedException, ClassNotFoundException {
    checkSpills();
    TaskHost.closeCollector();
    work();
    if (conf.getCompressMapOutput()) CompressedSegments.correct(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES, conf);
  }

  private void open() throws IOException {
    float percent = conf.getFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.8f);
    int megabytes = conf.getInt(MRJobConfig.IO_SORT_MB, 100);
    if (!(percent > 0 && percent <= 1)) throw invalid(MRJobConfig.MAP_SORT_SPILL_PERCENT, percent);
    if (megabytes < 0 || megabytes > LARGEST_BUFFER_MEGABYTES) throw invalid(MRJobConfig.IO_SORT_MB, megabytes);
    RawComparator<?> order = conf.getOutputKeyComparator();
    TaskHost.openShuffle(
        writable(conf.getMapOutputKeyClass(), "key"), writable(conf.getMapOutputValueClass(), "val"), order, conf);
    if (Apis.combinerName(conf) != null) combinerGrouping = conf.getCombinerKeyGroupingComparator();
    TaskHost.openCollector(megabytes << 20, percent, Math.max(2, conf.getInt(MRJobConfig.IO_SORT_FACTOR, 10)),
        combinerGrouping != null, Math.max(0, conf.getInt(MRJobConfig.MAP_COMBINE_MIN_SPILLS, 3)));
  }

  private void work() throws IOException, InterruptedException, ClassNotFoundException {
    for (int step; (step = TaskHost.advance()) != TaskHost.DONE; ) {
      // Hadoop asks for a comparator again for each partition, so one that keeps state starts afresh.
      if (step == TaskHost.MERGE) TaskHost.replaceComparator(conf.getOutputKeyComparator());
      if (step != TaskHost.COMBINE) continue;
      if (conf.get(Apis.OLD_COMBINER) != null) OldTasks.combine(attempt, combinerGrouping);
      else NewReduceContext.combine(attempt, combinerGrouping);
    }
  }

  private void checkSpills() throws IOException {
    if (spillFailure != null) throw new IOException("Spill failed", spillFailure);
  }

  private static IOException invalid(String property, Object value) {
    return new IOException("Invalid \"" + property + "\": " + value);
  }

  private Class<?> writable(Class<?> type, String role) {
    if (Writable.class.isAssignableFrom(type)) return type;
    boolean isJavaSerialized = conf.get("io.serializations").contains("JavaSerialization");
    if (isJavaSerialized || new SerializationFactory(conf).getSerialization(type) != null) {
      throw new UnsupportedOperationException(
          "ShuffleLab shuffles only Writables, whatever io.serializations lists, and " + type.getName() + " is none");
    }
    throw new NullPointerException("Cannot invoke \"org.apache.hadoop.io.serializer.Serializer.open"
        + "(java.io.OutputStream)\" because \"this." + role + "Serializer\" is null");
  }
}
