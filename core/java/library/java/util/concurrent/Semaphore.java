package java.util.concurrent;

import java.io.Serializable;
import shufflelab.lang.Threads;

/** A stock of permits that threads take and give back. Waiting threads are served in their turn. */
public class Semaphore implements Serializable {
  private final boolean isFair;
  private int available;

  public Semaphore(int permits) {
    this(permits, false);
  }

  public Semaphore(int permits, boolean fair) {
    available = permits;
    isFair = fair;
  }

  public void acquire() throws InterruptedException {
    acquire(1);
  }

  public void acquire(int permits) throws InterruptedException {
    tryAcquire(permits, Threads.FOREVER, TimeUnit.NANOSECONDS);
  }

  public void acquireUninterruptibly() {
    acquireUninterruptibly(1);
  }

  public void acquireUninterruptibly(int permits) {
    Threads.awaitUninterruptibly(() -> available >= permits);
    available -= checked(permits);
  }

  public boolean tryAcquire() {
    return tryAcquire(1);
  }

  public boolean tryAcquire(int permits) {
    if (available < checked(permits)) return false;
    available -= permits;
    return true;
  }

  public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
    return tryAcquire(1, timeout, unit);
  }

  public boolean tryAcquire(int permits, long timeout, TimeUnit unit) throws InterruptedException {
    return Threads.await(() -> available >= permits, unit.toNanos(timeout)) && tryAcquire(permits);
  }

  public void release() {
    release(1);
  }

  public void release(int permits) {
    available += checked(permits);
    Threads.giveWay();
  }

  public int availablePermits() {
    return available;
  }

  public int drainPermits() {
    int drained = available;
    available = 0;
    return drained;
  }

  public boolean isFair() {
    return isFair;
  }

  public String toString() {
    return super.toString() + "[Permits = " + available + "]";
  }

  private static int checked(int permits) {
    if (permits < 0) throw new IllegalArgumentException();
    return permits;
  }
}
