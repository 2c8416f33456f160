package shufflelab.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The scheduler. Threads take turns in a fixed order, and the clock skips ahead when all of them wait.
 *
 * <p>A thread loses its turn only in a user's code or by waiting, so the library needs no locks. It waits by naming a
 * condition, which the scheduler tests on its behalf; a condition must be the library's own code and change nothing.
 */
public final class Threads {
  public static final long FOREVER = Long.MAX_VALUE;

  private static final long NANOS_PER_MILLI = 1_000_000;
  // A thread that spins until a sleeper acts would otherwise keep a core busy for the whole sleep.
  private static final long NANOS_PER_LONE_TURN = 10 * NANOS_PER_MILLI;
  private static final BooleanSupplier NEVER = () -> false;

  /** By id; null where one has ended. The main thread is first. */
  private static final List<Fiber> fibers = new ArrayList<>();

  private Threads() {}

  public static Fiber current() {
    if (fibers.isEmpty()) fibers.add(mainFiber());
    return fibers.get(currentId());
  }

  public static List<Thread> alive() {
    current();
    List<Thread> threads = new ArrayList<>();
    for (Fiber fiber : fibers) {
      if (fiber != null) threads.add(fiber.thread);
    }
    return threads;
  }

  /** The body must not throw. */
  public static void start(Fiber fiber, Runnable body) {
    current();
    fiber.body = body;
    fiber.id = create(fiber);
    fiber.state = Thread.State.RUNNABLE;
    if (fiber.id == fibers.size()) fibers.add(null);
    fibers.set(fiber.id, fiber);
  }

  /** Where the VM starts a fiber. */
  private static void run(Fiber fiber) {
    try {
      fiber.body.run();
    } finally {
      fiber.state = Thread.State.TERMINATED;
      fiber.body = null;
      Monitors.wakeAll(fiber.thread);
      fibers.set(fiber.id, null);
      switchTo(nextAfter(fiber).id, true);
    }
  }

  /** Lets the other threads have a turn. The VM calls this too. */
  public static void giveWay() {
    Fiber self = current();
    Fiber next = nextAfter(self);
    if (next != self) {
      switchTo(next.id, false);
      return;
    }
    for (Fiber fiber : fibers) {
      if (fiber != null && fiber.condition == NEVER) {
        advanceClock(Math.min(Math.max(timeUntil(earliestDeadline()), 0), NANOS_PER_LONE_TURN));
        return;
      }
    }
  }

  public static void sleep(long nanos) throws InterruptedException {
    await(NEVER, nanos);
  }

  public static void await(BooleanSupplier condition) throws InterruptedException {
    await(condition, FOREVER);
  }

  /** Waits until the condition holds, as it still does on return; false if the time ran out first. */
  public static boolean await(BooleanSupplier condition, long nanos) throws InterruptedException {
    if (!current().isInterrupted && park(condition, nanos, true)) return true;
    if (!Thread.interrupted()) return false;
    throw new InterruptedException(condition == NEVER ? "sleep interrupted" : null);
  }

  public static void awaitUninterruptibly(BooleanSupplier condition) {
    park(condition, FOREVER, false);
  }

  /** Returns whether the condition holds, and leaves an interrupt pending. */
  public static boolean park(BooleanSupplier condition, long nanos, boolean wakesOnInterrupt) {
    Thread.State state = nanos == FOREVER ? Thread.State.WAITING : Thread.State.TIMED_WAITING;
    return block(condition, nanos, wakesOnInterrupt, state);
  }

  static boolean block(BooleanSupplier condition, long nanos, boolean wakesOnInterrupt, Thread.State state) {
    if (condition.getAsBoolean()) return true;
    if (takeTurns(condition, nanos, wakesOnInterrupt, state)) return condition.getAsBoolean();
    throw new IllegalStateException(
        "Deadlock: thread \"" + current().thread.getName() + "\" waits for something that no thread can do");
  }

  /** Runs other threads until this one can go on; false if it never can. */
  private static boolean takeTurns(BooleanSupplier condition, long nanos, boolean wakes, Thread.State state) {
    Fiber self = current();
    self.condition = condition;
    self.deadline = deadlineAfter(nanos);
    self.wakesOnInterrupt = wakes;
    self.isDeadlocked = false;
    self.state = state;
    try {
      switchTo(nextAfter(self).id, false);
    } finally {
      self.condition = null;
      self.deadline = FOREVER;
      self.state = Thread.State.RUNNABLE;
    }
    return !self.isDeadlocked;
  }

  /** What a JVM does after main returns, except that it gives up on threads that would wait for ever. */
  public static void awaitOthers() {
    if (fibers.size() > 1 && !takeTurns(Threads::isAlone, FOREVER, false, Thread.State.WAITING)) {
      System.err.println("A JVM would not exit here: threads are still waiting. Shut down every executor.");
    }
    ShutdownHooks.run();
  }

  private static boolean isAlone() {
    for (int id = 1; id < fibers.size(); id++) {
      if (fibers.get(id) != null && !fibers.get(id).thread.isDaemon()) return false;
    }
    return true;
  }

  /** The next fiber that can run, which may be `previous`. If none ever will, the oldest is told so. */
  private static Fiber nextAfter(Fiber previous) {
    while (true) {
      long now = System.nanoTime();
      for (int step = 1; step <= fibers.size(); step++) {
        Fiber fiber = fibers.get((previous.id + step) % fibers.size());
        if (isResumable(fiber) && fiber.canRun(now)) return fiber;
      }
      long deadline = earliestDeadline();
      if (deadline == FOREVER) break;
      advanceClock(deadline - now);
    }
    int id = 0;
    while (!isResumable(fibers.get(id))) id++;
    fibers.get(id).isDeadlocked = true;
    return fibers.get(id);
  }

  private static long earliestDeadline() {
    long earliest = FOREVER;
    for (Fiber fiber : fibers) {
      if (isResumable(fiber)) earliest = Math.min(earliest, fiber.deadline);
    }
    return earliest;
  }

  private static boolean isResumable(Fiber fiber) {
    return fiber != null && canResume(fiber.id);
  }

  public static long deadlineAfter(long nanos) {
    long now = System.nanoTime();
    return nanos >= FOREVER - now ? FOREVER : now + Math.max(nanos, 0);
  }

  public static long timeUntil(long deadline) {
    return deadline == FOREVER ? FOREVER : deadline - System.nanoTime();
  }

  /** Checks the arguments of sleep, join and wait. */
  public static long toNanos(long millis, int nanos) {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    if (nanos < 0 || nanos >= NANOS_PER_MILLI) {
      throw new IllegalArgumentException("nanosecond timeout value out of range");
    }
    return millis >= FOREVER / NANOS_PER_MILLI ? FOREVER : millis * NANOS_PER_MILLI + nanos;
  }

  /** Thread.mainFiber(), which is private. */
  private static native Fiber mainFiber();

  private static native int currentId();

  private static native int create(Fiber fiber);

  private static native void switchTo(int id, boolean endsCurrent);

  private static native boolean canResume(int id);

  private static native void advanceClock(long nanos);
}
