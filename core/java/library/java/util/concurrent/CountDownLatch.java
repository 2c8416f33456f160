package java.util.concurrent;

import shufflelab.lang.Threads;

/** Holds threads back until it has been counted down to zero. */
public class CountDownLatch {
  private int count;

  public CountDownLatch(int count) {
    if (count < 0) throw new IllegalArgumentException("count < 0");
    this.count = count;
  }

  public void await() throws InterruptedException {
    Threads.await(() -> count == 0);
  }

  public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
    return Threads.await(() -> count == 0, unit.toNanos(timeout));
  }

  public void countDown() {
    if (count > 0) count--;
  }

  public long getCount() {
    return count;
  }

  public String toString() {
    return super.toString() + "[Count = " + count + "]";
  }
}
