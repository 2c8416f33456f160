package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import shufflelab.lang.Mutex;
import shufflelab.lang.Threads;

/** A lock that its holder may take again. Waiting threads are served in their turn. */
public class ReentrantLock implements Lock, Serializable {
  private final Mutex mutex = new Mutex();
  private final boolean isFair;

  public ReentrantLock() {
    this(false);
  }

  public ReentrantLock(boolean fair) {
    isFair = fair;
  }

  public void lock() {
    mutex.lock(Thread.State.WAITING);
  }

  public void lockInterruptibly() throws InterruptedException {
    mutex.tryLock(Threads.FOREVER);
  }

  public boolean tryLock() {
    return mutex.tryLock();
  }

  public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
    return mutex.tryLock(unit.toNanos(timeout));
  }

  public void unlock() {
    mutex.unlock();
  }

  public Condition newCondition() {
    return new MutexCondition(mutex);
  }

  public int getHoldCount() {
    return mutex.holdCount();
  }

  public boolean isHeldByCurrentThread() {
    return mutex.holdCount() > 0;
  }

  public boolean isLocked() {
    return mutex.isLocked();
  }

  public final boolean isFair() {
    return isFair;
  }

  public final boolean hasQueuedThreads() {
    return mutex.contenders() > 0;
  }

  public final int getQueueLength() {
    return mutex.contenders();
  }
}
