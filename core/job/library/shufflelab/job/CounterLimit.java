package shufflelab.job;

import org.apache.hadoop.mapreduce.counters.LimitExceededException;

/** Keeps one set of counters within Hadoop's limits. The framework's own group is free. */
public final class CounterLimit {
  public static final String FRAMEWORK_GROUP = "org.apache.hadoop.mapreduce.TaskCounter";
  static final int MOST_COUNTERS = 120;
  private static final int MOST_GROUPS = 50;

  private int counters;
  private int groups;

  void addCounter() {
    if (++counters > MOST_COUNTERS) {
      throw new LimitExceededException("Too many counters: " + counters + " max=" + MOST_COUNTERS);
    }
  }

  public void addGroup() {
    if (++groups > MOST_GROUPS) {
      throw new LimitExceededException("Too many counter groups: " + groups + " max=" + MOST_GROUPS);
    }
  }

  public static String shorten(String name, int limit) {
    return name.length() > limit ? name.substring(0, limit - 1) : name;
  }
}
