package java.util.concurrent;

import java.util.Objects;

/** Makes the usual thread pools. */
public class Executors {
  private static final long IDLE_SECONDS = 60;

  private static final class NumberingFactory implements ThreadFactory {
    private static int poolCount;

    private final int pool = ++poolCount;
    private int threadCount;

    public Thread newThread(Runnable task) {
      Thread thread = new Thread(task, "pool-" + pool + "-thread-" + ++threadCount);
      thread.setDaemon(false);
      thread.setPriority(Thread.NORM_PRIORITY);
      return thread;
    }
  }

  private Executors() {}

  public static ExecutorService newFixedThreadPool(int threads) {
    return newFixedThreadPool(threads, defaultThreadFactory());
  }

  public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
    return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<Runnable>(), factory);
  }

  public static ExecutorService newSingleThreadExecutor() {
    return newFixedThreadPool(1);
  }

  public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
    return newFixedThreadPool(1, factory);
  }

  public static ExecutorService newCachedThreadPool() {
    return newCachedThreadPool(defaultThreadFactory());
  }

  public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
    return new ThreadPoolExecutor(
        0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<Runnable>(), factory);
  }

  public static ThreadFactory defaultThreadFactory() {
    return new NumberingFactory();
  }

  public static Callable<Object> callable(Runnable task) {
    return Executors.<Object>callable(task, null);
  }

  public static <T> Callable<T> callable(Runnable task, T result) {
    Objects.requireNonNull(task);
    return () -> {
      task.run();
      return result;
    };
  }
}
