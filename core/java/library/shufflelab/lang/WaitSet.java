package shufflelab.lang;

import java.util.ArrayList;
import java.util.List;

/** The threads that have let go of a Mutex until they are signalled. Each method requires the caller to hold it. */
public final class WaitSet {
  private static final class Ticket {
    boolean isCalled;
  }

  private final Mutex mutex;
  private final List<Ticket> tickets = new ArrayList<>();

  public WaitSet(Mutex mutex) {
    this.mutex = mutex;
  }

  /** False if the time ran out. */
  public boolean await(long nanos) throws InterruptedException {
    if (!Threads.current().isInterrupted && park(nanos, true)) return true;
    if (Thread.interrupted()) throw new InterruptedException();
    return false;
  }

  public void awaitUninterruptibly() {
    park(Threads.FOREVER, false);
  }

  private boolean park(long nanos, boolean wakesOnInterrupt) {
    Ticket ticket = new Ticket();
    tickets.add(ticket);
    int holds = mutex.release();
    try {
      return Threads.park(() -> ticket.isCalled, nanos, wakesOnInterrupt);
    } finally {
      tickets.remove(ticket);
      mutex.restore(holds);
    }
  }

  public void signal() {
    if (!tickets.isEmpty()) tickets.remove(0).isCalled = true;
  }

  public void signalAll() {
    for (Ticket ticket : tickets) ticket.isCalled = true;
    tickets.clear();
  }
}
