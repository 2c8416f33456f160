package shufflelab.lang;

/** A reentrant lock: what `synchronized` and ReentrantLock have in common. */
public final class Mutex {
  private Fiber owner;
  private int holds;
  private int contenders;

  public boolean isLocked() {
    return owner != null;
  }

  public int holdCount() {
    return owner == Threads.current() ? holds : 0;
  }

  public int contenders() {
    return contenders;
  }

  public boolean tryLock() {
    Fiber self = Threads.current();
    if (owner != null && owner != self) return false;
    owner = self;
    holds++;
    return true;
  }

  public boolean tryLock(long nanos) throws InterruptedException {
    Fiber self = Threads.current();
    contenders++;
    try {
      return Threads.await(() -> owner == null || owner == self, nanos) && tryLock();
    } finally {
      contenders--;
    }
  }

  /** While it waits, the thread reports the given state. */
  public void lock(Thread.State state) {
    if (tryLock()) return;
    contenders++;
    try {
      Threads.block(() -> owner == null, Threads.FOREVER, false, state);
    } finally {
      contenders--;
    }
    tryLock();
  }

  public void unlock() {
    if (holdCount() == 0) throw new IllegalMonitorStateException();
    if (--holds > 0) return;
    owner = null;
    // Turns come at fixed times, so a thread that locks in a loop might otherwise hold the lock at each of them.
    if (contenders > 0) Threads.giveWay();
  }

  /** Gives up every hold, and returns their number for restore(). */
  int release() {
    int released = holds;
    owner = null;
    holds = 0;
    return released;
  }

  void restore(int released) {
    lock(Thread.State.BLOCKED);
    holds = released;
  }
}
