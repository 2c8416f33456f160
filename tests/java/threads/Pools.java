import static support.Outcomes.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.*;

public class Pools {
  public static void main(String[] args) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    show(() -> pool.submit(() -> Thread.currentThread().getName()).get());
    List<Callable<Integer>> squares = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      int n = i;
      squares.add(() -> 100 / (n - 5));
    }
    for (Future<Integer> future : pool.invokeAll(squares)) show(future::get);
    show(() -> pool.invokeAny(List.of(squares.get(5), squares.get(6))));

    Future<?> slow = pool.submit(() -> new CountDownLatch(1).await(1, TimeUnit.DAYS));
    show(() -> slow.get(20, TimeUnit.MILLISECONDS));
    show(() -> slow.cancel(true) + " " + slow.isDone());
    show(slow::get);

    BlockingQueue<Integer> narrow = new ArrayBlockingQueue<>(2);
    BlockingQueue<Integer> direct = new SynchronousQueue<>();
    pool.submit(() -> { for (int i = 0; i < 6; i++) narrow.put(i); return null; });
    pool.submit(() -> { for (int i = 0; i < 6; i++) direct.put(narrow.take() * 2); return null; });
    for (int i = 0; i < 6; i++) System.out.print(direct.take() + " ");
    System.out.println(direct.offer(1) + " " + narrow.poll(5, TimeUnit.MILLISECONDS));

    pool.shutdown();
    System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES) + " " + pool.isShutdown());
    try {
      pool.execute(() -> {});
    } catch (RejectedExecutionException e) {
      System.out.println("rejected");
    }

    ExecutorService single = Executors.newSingleThreadExecutor();
    CountDownLatch started = new CountDownLatch(1);
    Future<?> sleeper = single.submit(() -> { started.countDown(); TimeUnit.HOURS.sleep(1); return null; });
    single.execute(() -> System.out.println("never runs"));
    started.await();
    System.out.println(single.shutdownNow().size());
    show(sleeper::get);

    try (ExecutorService cached = Executors.newCachedThreadPool()) {
      CyclicBarrier all = new CyclicBarrier(5, () -> System.out.println("five at once"));
      for (int i = 0; i < 5; i++) cached.submit(() -> all.await());
    }
    System.out.println(TimeUnit.MINUTES.toMillis(3) + " " + TimeUnit.MILLISECONDS.toHours(-7_199_999) + " "
        + TimeUnit.DAYS.toNanos(1 << 20) + " " + TimeUnit.DAYS.toNanos(-1 << 20));
  }
}

/* expected output
pool-1-thread-1
-20
-25
-33
-50
-100
java.util.concurrent.ExecutionException: java.lang.ArithmeticException: / by zero
100
50
100
java.util.concurrent.TimeoutException
true true
java.util.concurrent.CancellationException
0 2 4 6 8 10 false null
true true
rejected
1
java.util.concurrent.ExecutionException: java.lang.InterruptedException: sleep interrupted
five at once
180000 -1 9223372036854775807 -9223372036854775808
*/
