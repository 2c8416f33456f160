package shufflelab.job;

/** The engine, as a driver sees it. */
final class JobHost {
  private JobHost() {}

  /** The number of reducers that the run asks for in place of the job's own. */
  static native int reducers(int wanted);

  /** Reports an input path that does not exist; true if it now names the run's fallback input. */
  static native boolean bindMissingInput(String path);

  /** Returns once the job's tasks have run. `classes` follows JobClasses in trace.h; `settings` alternate. */
  static native void run(String name, String outputPath, byte[] conf, String[] classes, String[] settings,
      PlannedSplit[] splits, int reducers, boolean oldMapApi, boolean oldReduceApi);

  /** These describe the last job. */
  static native boolean succeeded();

  static native long taskMillis();

  /** For each counter: its group, its name, and their labels. */
  static native String[] counterNames();

  static native long[] counterValues();
}
