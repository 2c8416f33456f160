package java.lang.management;

/** Gives facts about the running program, which here is always process 1 on localhost. */
public class ManagementFactory {
  private static final class ThisRuntime implements RuntimeMXBean {
    public String getName() {
      return getPid() + "@localhost";
    }

    public long getPid() {
      return 1;
    }

    public long getStartTime() {
      return System.currentTimeMillis() - getUptime();
    }

    public long getUptime() {
      return System.nanoTime() / 1_000_000;
    }

    public String getVmName() {
      return System.getProperty("java.vm.name");
    }
  }

  private ManagementFactory() {}

  public static RuntimeMXBean getRuntimeMXBean() {
    return new ThisRuntime();
  }
}
