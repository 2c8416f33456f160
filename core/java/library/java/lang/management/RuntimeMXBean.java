package java.lang.management;

/** Facts about the running program. */
public interface RuntimeMXBean {
  /** The process id, `@` and the host's name. */
  String getName();

  long getPid();

  long getStartTime();

  long getUptime();

  String getVmName();
}
