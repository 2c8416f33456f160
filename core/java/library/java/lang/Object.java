package java.lang;

import shufflelab.lang.Monitors;
import shufflelab.lang.Threads;

/** The root of every class. */
public class Object {
  public Object() {}

  public final native Class<?> getClass();

  public native int hashCode();

  public boolean equals(Object other) {
    return this == other;
  }

  protected native Object clone() throws CloneNotSupportedException;

  public String toString() {
    return getClass().getName() + "@" + Integer.toHexString(hashCode());
  }

  public final void notify() {
    Monitors.waitSetOf(this).signal();
  }

  public final void notifyAll() {
    Monitors.waitSetOf(this).signalAll();
  }

  public final void wait() throws InterruptedException {
    wait(0, 0);
  }

  public final void wait(long timeoutMillis) throws InterruptedException {
    wait(timeoutMillis, 0);
  }

  public final void wait(long timeoutMillis, int nanos) throws InterruptedException {
    long timeout = Threads.toNanos(timeoutMillis, nanos);
    Monitors.waitSetOf(this).await(timeout == 0 ? Threads.FOREVER : timeout);
  }

  protected void finalize() throws Throwable {}
}
