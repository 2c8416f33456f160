package shufflelab.lang;

/** The locks behind `synchronized`. An object has one only while a thread holds or awaits it. */
public final class Monitors {
  private static final class Monitor {
    final Mutex mutex = new Mutex();
    Object object;
    WaitSet waitSet;
    int entries;
    Monitor next;
  }

  /** Newest first, which is the order in which blocks end. */
  private static Monitor first;

  private Monitors() {}

  public static void enter(Object object) {
    if (object == null) throw new NullPointerException();
    Monitor monitor = find(object);
    if (monitor == null) {
      monitor = new Monitor();
      monitor.object = object;
      monitor.next = first;
      first = monitor;
    }
    monitor.entries++;
    monitor.mutex.lock(Thread.State.BLOCKED);
  }

  public static void exit(Object object) {
    Monitor monitor = held(object);
    if (--monitor.entries == 0) remove(monitor);
    monitor.mutex.unlock();
  }

  public static boolean isHeld(Object object) {
    Monitor monitor = find(object);
    return monitor != null && monitor.mutex.holdCount() > 0;
  }

  public static WaitSet waitSetOf(Object object) {
    Monitor monitor = held(object);
    if (monitor.waitSet == null) monitor.waitSet = new WaitSet(monitor.mutex);
    return monitor.waitSet;
  }

  static void wakeAll(Object object) {
    Monitor monitor = find(object);
    if (monitor != null && monitor.waitSet != null) monitor.waitSet.signalAll();
  }

  private static Monitor held(Object object) {
    if (!isHeld(object)) throw new IllegalMonitorStateException("current thread is not owner");
    return find(object);
  }

  private static Monitor find(Object object) {
    Monitor monitor = first;
    while (monitor != null && monitor.object != object) monitor = monitor.next;
    return monitor;
  }

  private static void remove(Monitor monitor) {
    if (first == monitor) {
      first = monitor.next;
      return;
    }
    Monitor before = first;
    while (before.next != monitor) before = before.next;
    before.next = monitor.next;
  }
}
