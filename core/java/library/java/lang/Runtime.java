package java.lang;

import shufflelab.lang.ShutdownHooks;

/** The running program: its memory and its end. It cannot start processes. */
public class Runtime {
  private static final Runtime INSTANCE = new Runtime();

  private Runtime() {}

  public static Runtime getRuntime() {
    return INSTANCE;
  }

  public void exit(int status) {
    ShutdownHooks.run();
    halt(status);
  }

  public native void halt(int status);

  public void addShutdownHook(Thread hook) {
    ShutdownHooks.add(hook);
  }

  public boolean removeShutdownHook(Thread hook) {
    return ShutdownHooks.remove(hook);
  }

  /** Threads take turns, so results never depend on the machine. */
  public int availableProcessors() {
    return 1;
  }

  public native long freeMemory();

  public long totalMemory() {
    return maxMemory();
  }

  public native long maxMemory();

  public native void gc();

  public void runFinalization() {}

  public void load(String filename) {
    loadLibrary(filename);
  }

  public void loadLibrary(String name) {
    throw new UnsatisfiedLinkError("ShuffleLab cannot load the native library " + name);
  }
}
