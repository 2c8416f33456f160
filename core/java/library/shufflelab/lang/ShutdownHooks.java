package shufflelab.lang;

import java.util.ArrayList;
import java.util.List;

/** The threads that run when the program ends. */
public final class ShutdownHooks {
  private static List<Thread> hooks;
  private static boolean hasBegun;

  private ShutdownHooks() {}

  public static void add(Thread hook) {
    requireRunning();
    if (hook.isAlive()) throw new IllegalArgumentException("Hook already running");
    if (hooks == null) hooks = new ArrayList<>();
    if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
    hooks.add(hook);
  }

  public static boolean remove(Thread hook) {
    requireRunning();
    return hooks != null && hooks.remove(hook);
  }

  public static void run() {
    if (hasBegun || hooks == null) return;
    hasBegun = true;
    for (Thread hook : hooks) hook.start();
    for (Thread hook : hooks) Threads.awaitUninterruptibly(() -> !hook.isAlive());
  }

  private static void requireRunning() {
    if (hasBegun) throw new IllegalStateException("Shutdown in progress");
  }
}
