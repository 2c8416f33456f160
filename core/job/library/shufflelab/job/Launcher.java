package shufflelab.job;

import shufflelab.lang.Threads;

/** What follows a program's main method. */
final class Launcher {
  private Launcher() {}

  /** `uncaught` is null if main returned. */
  static void finish(Throwable uncaught) {
    if (uncaught != null) {
      Thread main = Thread.currentThread();
      main.getUncaughtExceptionHandler().uncaughtException(main, uncaught);
    }
    Threads.awaitOthers();
  }
}
