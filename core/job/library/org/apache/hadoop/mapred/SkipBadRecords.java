package org.apache.hadoop.mapred;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Settings for skipping the records on which a task keeps failing. Local mode retries no task, so it skips none. */
public class SkipBadRecords {
  public static final String COUNTER_GROUP = "SkippingTaskCounters";
  public static final String COUNTER_MAP_PROCESSED_RECORDS = "MapProcessedRecords";
  public static final String COUNTER_REDUCE_PROCESSED_GROUPS = "ReduceProcessedGroups";

  private static final String ATTEMPTS = "mapreduce.task.skip.start.attempts";
  private static final String COUNTS_RECORDS = "mapreduce.map.skip.proc-count.auto-incr";
  private static final String COUNTS_GROUPS = "mapreduce.reduce.skip.proc-count.auto-incr";
  private static final String MOST_RECORDS = "mapreduce.map.skip.maxrecords";
  private static final String MOST_GROUPS = "mapreduce.reduce.skip.maxgroups";
  private static final String FOLDER = "mapreduce.job.skip.outdir";
  private static final String NO_FOLDER = "none";

  public static int getAttemptsToStartSkipping(Configuration conf) {
    return conf.getInt(ATTEMPTS, 2);
  }

  public static void setAttemptsToStartSkipping(Configuration conf, int attempts) {
    conf.setInt(ATTEMPTS, attempts);
  }

  public static boolean getAutoIncrMapperProcCount(Configuration conf) {
    return conf.getBoolean(COUNTS_RECORDS, true);
  }

  public static void setAutoIncrMapperProcCount(Configuration conf, boolean counts) {
    conf.setBoolean(COUNTS_RECORDS, counts);
  }

  public static boolean getAutoIncrReducerProcCount(Configuration conf) {
    return conf.getBoolean(COUNTS_GROUPS, true);
  }

  public static void setAutoIncrReducerProcCount(Configuration conf, boolean counts) {
    conf.setBoolean(COUNTS_GROUPS, counts);
  }

  public static Path getSkipOutputPath(Configuration conf) {
    String chosen = conf.get(FOLDER);
    if (chosen != null) return chosen.equals(NO_FOLDER) ? null : new Path(chosen);
    Path output = FileOutputFormat.getOutputPath(new JobConf(conf));
    return output == null ? null : new Path(output, "_logs/skip");
  }

  public static void setSkipOutputPath(JobConf conf, Path folder) {
    conf.set(FOLDER, folder == null ? NO_FOLDER : folder.toString());
  }

  public static long getMapperMaxSkipRecords(Configuration conf) {
    return conf.getLong(MOST_RECORDS, 0);
  }

  public static void setMapperMaxSkipRecords(Configuration conf, long records) {
    conf.setLong(MOST_RECORDS, records);
  }

  public static long getReducerMaxSkipGroups(Configuration conf) {
    return conf.getLong(MOST_GROUPS, 0);
  }

  public static void setReducerMaxSkipGroups(Configuration conf, long groups) {
    conf.setLong(MOST_GROUPS, groups);
  }
}
