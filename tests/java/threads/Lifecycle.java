import static support.Outcomes.*;

public class Lifecycle {
  static volatile boolean isReady;
  static final ThreadLocal<String> OWN = ThreadLocal.withInitial(() -> "fresh");
  static final InheritableThreadLocal<String> INHERITED = new InheritableThreadLocal<>();

  static void nap(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      System.out.println(e + " " + Thread.currentThread().isInterrupted());
    }
  }

  public static void main(String[] args) throws Exception {
    OWN.set("main's");
    INHERITED.set("main's");
    Thread first = new Thread(() -> {
      System.out.println(Thread.currentThread().getName() + " " + OWN.get() + " " + INHERITED.get());
      nap(100_000);
    });
    System.out.println(Thread.currentThread().getName() + " " + first.getState());
    first.start();
    first.join(200);
    System.out.println(first.getState() + " " + first.isAlive());
    first.interrupt();
    first.join();
    System.out.println(first.getState() + " " + OWN.get());
    show(() -> { first.start(); return null; });
    show(() -> { Thread.sleep(-1); return null; });

    Thread failing = new Thread(() -> { throw new IllegalStateException("lost"); }, "failing");
    failing.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + " threw " + e));
    failing.start();
    failing.join();

    new Thread(() -> {
      nap(1000);
      isReady = true;
    }).start();
    while (!isReady) {}
    System.out.println("spun until ready");

    Thread daemon = new Thread(() -> {
      while (true) nap(10);
    });
    daemon.setDaemon(true);
    daemon.start();
    for (long millis : new long[] {450, 150, 300}) {
      new Thread(() -> {
        nap(millis);
        System.out.println("after main, " + millis);
      }).start();
    }
  }
}

/* expected output
main NEW
Thread-0 fresh main's
TIMED_WAITING true
java.lang.InterruptedException: sleep interrupted false
TERMINATED main's
java.lang.IllegalThreadStateException
java.lang.IllegalArgumentException: timeout value is negative
failing threw java.lang.IllegalStateException: lost
spun until ready
after main, 150
after main, 300
after main, 450
*/
