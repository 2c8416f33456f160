import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class Locking {
  interface Work {
    void run(int index) throws Exception;
  }

  static int counter;
  static int turn;

  static void together(int count, Work work) throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (int i = count - 1; i >= 0; i--) {
      int index = i;
      threads.add(new Thread(() -> {
        try {
          work.run(index);
        } catch (Exception e) {
          System.out.println(e);
        }
      }));
    }
    for (Thread thread : threads) thread.start();
    for (Thread thread : threads) thread.join();
  }

  /** Loses counts unless its caller holds a lock. */
  static void countSlowly() {
    int seen = counter;
    Thread.yield();
    counter = seen + 1;
  }

  static synchronized void countLocked() {
    countSlowly();
  }

  public static void main(String[] args) throws Exception {
    ReentrantLock lock = new ReentrantLock();
    ReentrantReadWriteLock pair = new ReentrantReadWriteLock();
    Semaphore permit = new Semaphore(1);
    together(3, index -> { for (int i = 0; i < 50; i++) countLocked(); });
    together(3, index -> { lock.lock(); lock.lock(); lock.unlock(); countSlowly(); lock.unlock(); });
    together(3, index -> { pair.writeLock().lock(); countSlowly(); pair.writeLock().unlock(); });
    together(3, index -> { permit.acquire(); countSlowly(); permit.release(); });
    System.out.println(counter);

    Object monitor = new Object();
    together(3, index -> {
      synchronized (monitor) {
        while (turn != index) monitor.wait();
        System.out.println("monitor " + turn++ + " " + Thread.holdsLock(monitor));
        monitor.notifyAll();
      }
    });
    Condition changed = lock.newCondition();
    together(3, index -> {
      lock.lock();
      while (turn != 3 + index) changed.await();
      System.out.println("condition " + turn++ + " " + lock.getHoldCount());
      changed.signalAll();
      lock.unlock();
    });
    together(1, index -> monitor.notify());
    together(1, index -> lock.unlock());

    lock.lock();
    pair.readLock().lock();
    together(1, index -> System.out.println(
        lock.tryLock(20, TimeUnit.MILLISECONDS) + " " + pair.writeLock().tryLock() + " " + pair.readLock().tryLock()));

    AtomicInteger arrivals = new AtomicInteger();
    AtomicLong product = new AtomicLong(1);
    CyclicBarrier barrier = new CyclicBarrier(3, () -> System.out.println("barrier " + arrivals + " " + product));
    CountDownLatch latch = new CountDownLatch(4);
    together(3, index -> {
      for (int round = 0; round < 2; round++) {
        arrivals.incrementAndGet();
        product.accumulateAndGet(index + 2, (a, b) -> a * b);
        barrier.await();
      }
      latch.countDown();
    });
    System.out.println(latch.await(10, TimeUnit.MILLISECONDS) + " " + latch.getCount());
  }
}

/* expected output
159
monitor 0 true
monitor 1 true
monitor 2 true
condition 3 1
condition 4 1
condition 5 1
java.lang.IllegalMonitorStateException: current thread is not owner
java.lang.IllegalMonitorStateException
false false true
barrier 3 24
barrier 6 576
false 1
*/
