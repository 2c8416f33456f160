package shufflelab.lang;

import java.util.function.BooleanSupplier;

/** What the scheduler knows of a thread. */
public final class Fiber {
  public final Thread thread;
  public boolean isInterrupted;
  public Thread.State state = Thread.State.NEW;

  int id;
  Runnable body;
  // While it waits:
  BooleanSupplier condition;
  long deadline = Threads.FOREVER;
  boolean wakesOnInterrupt;
  boolean isDeadlocked;

  public Fiber(Thread thread) {
    this.thread = thread;
  }

  boolean canRun(long now) {
    return condition == null || now >= deadline || (wakesOnInterrupt && isInterrupted) || condition.getAsBoolean();
  }
}
