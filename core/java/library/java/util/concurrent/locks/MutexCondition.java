package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import shufflelab.lang.Mutex;
import shufflelab.lang.Threads;
import shufflelab.lang.WaitSet;

/** A Condition of a ReentrantLock. */
final class MutexCondition implements Condition {
  private final Mutex mutex;
  private final WaitSet waitSet;

  MutexCondition(Mutex mutex) {
    this.mutex = mutex;
    waitSet = new WaitSet(mutex);
  }

  public void await() throws InterruptedException {
    owned().await(Threads.FOREVER);
  }

  public void awaitUninterruptibly() {
    owned().awaitUninterruptibly();
  }

  public long awaitNanos(long nanos) throws InterruptedException {
    long deadline = Threads.deadlineAfter(nanos);
    owned().await(nanos);
    return Threads.timeUntil(deadline);
  }

  public boolean await(long time, TimeUnit unit) throws InterruptedException {
    return owned().await(unit.toNanos(time));
  }

  public void signal() {
    owned().signal();
  }

  public void signalAll() {
    owned().signalAll();
  }

  private WaitSet owned() {
    if (mutex.holdCount() == 0) throw new IllegalMonitorStateException();
    return waitSet;
  }
}
