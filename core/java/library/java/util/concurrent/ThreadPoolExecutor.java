package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import shufflelab.lang.Threads;

/** Runs tasks on a pool of threads, which grows past its core size only when the queue is full. */
public class ThreadPoolExecutor extends AbstractExecutorService {
  /** Throws RejectedExecutionException. */
  public static class AbortPolicy implements RejectedExecutionHandler {
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
      throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
    }
  }

  /** Runs the task on the thread that submitted it. */
  public static class CallerRunsPolicy implements RejectedExecutionHandler {
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
      if (!pool.isShutdown()) task.run();
    }
  }

  /** Drops the task. */
  public static class DiscardPolicy implements RejectedExecutionHandler {
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
  }

  /** Drops the task that has waited longest, and tries again. */
  public static class DiscardOldestPolicy implements RejectedExecutionHandler {
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
      if (pool.isShutdown()) return;
      pool.getQueue().poll();
      pool.execute(task);
    }
  }

  private final class Worker implements Runnable {
    Thread thread;
    Runnable task; // Null while it is idle.

    public void run() {
      try {
        while (task != null || (task = nextTask()) != null) {
          if (!isStopped) Thread.interrupted();
          runTask(thread, task);
          task = null;
        }
      } finally {
        workers.remove(this);
        if (task != null && !isStopped) addWorker(null);
        terminateIfDrained();
      }
    }
  }

  private final BlockingQueue<Runnable> queue;
  private final List<Worker> workers = new ArrayList<>();
  private ThreadFactory threadFactory;
  private RejectedExecutionHandler rejectionHandler;
  private int coreSize;
  private int maximumSize;
  private long keepAliveNanos;
  private boolean coreThreadsTimeOut;
  private boolean isShutDown;
  private boolean isStopped;
  private boolean hasTerminated;
  private int largestSize;
  private long completedCount;

  public ThreadPoolExecutor(
      int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit, BlockingQueue<Runnable> workQueue) {
    this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, new AbortPolicy());
  }

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit,
      BlockingQueue<Runnable> workQueue, ThreadFactory threadFactory) {
    this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, threadFactory, new AbortPolicy());
  }

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit,
      BlockingQueue<Runnable> workQueue, RejectedExecutionHandler handler) {
    this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, Executors.defaultThreadFactory(), handler);
  }

  public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit,
      BlockingQueue<Runnable> workQueue, ThreadFactory threadFactory, RejectedExecutionHandler handler) {
    resize(corePoolSize, maximumPoolSize);
    if (keepAliveTime < 0) throw new IllegalArgumentException();
    keepAliveNanos = unit.toNanos(keepAliveTime);
    queue = Objects.requireNonNull(workQueue);
    this.threadFactory = Objects.requireNonNull(threadFactory);
    rejectionHandler = Objects.requireNonNull(handler);
  }

  public void execute(Runnable task) {
    if (!accept(Objects.requireNonNull(task))) rejectionHandler.rejectedExecution(task, this);
  }

  private boolean accept(Runnable task) {
    if (isShutDown) return false;
    if (workers.size() < coreSize && addWorker(task)) return true;
    if (!queue.offer(task)) return workers.size() < maximumSize && addWorker(task);
    if (workers.isEmpty()) addWorker(null);
    return true;
  }

  private boolean addWorker(Runnable firstTask) {
    Worker worker = new Worker();
    worker.task = firstTask;
    worker.thread = threadFactory.newThread(worker);
    if (worker.thread == null) return false;
    workers.add(worker);
    largestSize = Math.max(largestSize, workers.size());
    worker.thread.start();
    return true;
  }

  /** Null when the worker should end. */
  private Runnable nextTask() {
    while (!isStopped && workers.size() <= maximumSize) {
      if (isShutDown) return queue.poll();
      try {
        Runnable task = isSpare() ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
        if (task != null || isSpare()) return task;
      } catch (InterruptedException e) {
        // The pool has changed: look again.
      }
    }
    return null;
  }

  private boolean isSpare() {
    return coreThreadsTimeOut || workers.size() > coreSize;
  }

  private void runTask(Thread thread, Runnable task) {
    beforeExecute(thread, task);
    Throwable failure = null;
    try {
      task.run();
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
      throw thrown;
    } finally {
      completedCount++;
      afterExecute(task, failure);
    }
  }

  public void shutdown() {
    isShutDown = true;
    wakeIdleWorkers();
    terminateIfDrained();
  }

  public List<Runnable> shutdownNow() {
    isShutDown = true;
    isStopped = true;
    for (Worker worker : workers) worker.thread.interrupt();
    List<Runnable> waiting = new ArrayList<>();
    queue.drainTo(waiting);
    terminateIfDrained();
    return waiting;
  }

  private void wakeIdleWorkers() {
    for (Worker worker : workers) {
      if (worker.task == null) worker.thread.interrupt();
    }
  }

  private void terminateIfDrained() {
    if (!isShutDown || hasTerminated || !workers.isEmpty()) return;
    try {
      terminated();
    } finally {
      hasTerminated = true;
    }
  }

  public boolean isShutdown() {
    return isShutDown;
  }

  public boolean isTerminating() {
    return isShutDown && !hasTerminated;
  }

  public boolean isTerminated() {
    return hasTerminated;
  }

  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    return hasTerminated || Threads.await(() -> hasTerminated, unit.toNanos(timeout));
  }

  public boolean prestartCoreThread() {
    return !isShutDown && workers.size() < coreSize && addWorker(null);
  }

  public int prestartAllCoreThreads() {
    int count = 0;
    while (prestartCoreThread()) count++;
    return count;
  }

  public int getCorePoolSize() {
    return coreSize;
  }

  public void setCorePoolSize(int corePoolSize) {
    resize(corePoolSize, maximumSize);
    for (int waiting = queue.size(); waiting > 0; waiting--) prestartCoreThread();
  }

  public int getMaximumPoolSize() {
    return maximumSize;
  }

  public void setMaximumPoolSize(int maximumPoolSize) {
    resize(coreSize, maximumPoolSize);
  }

  private void resize(int core, int maximum) {
    if (core < 0 || maximum <= 0 || maximum < core) throw new IllegalArgumentException();
    coreSize = core;
    maximumSize = maximum;
    wakeIdleWorkers();
  }

  public long getKeepAliveTime(TimeUnit unit) {
    return unit.convert(keepAliveNanos, TimeUnit.NANOSECONDS);
  }

  public void setKeepAliveTime(long time, TimeUnit unit) {
    if (time < 0) throw new IllegalArgumentException();
    keepAliveNanos = unit.toNanos(time);
    wakeIdleWorkers();
  }

  public boolean allowsCoreThreadTimeOut() {
    return coreThreadsTimeOut;
  }

  public void allowCoreThreadTimeOut(boolean value) {
    coreThreadsTimeOut = value;
    wakeIdleWorkers();
  }

  public ThreadFactory getThreadFactory() {
    return threadFactory;
  }

  public void setThreadFactory(ThreadFactory threadFactory) {
    this.threadFactory = Objects.requireNonNull(threadFactory);
  }

  public RejectedExecutionHandler getRejectedExecutionHandler() {
    return rejectionHandler;
  }

  public void setRejectedExecutionHandler(RejectedExecutionHandler handler) {
    rejectionHandler = Objects.requireNonNull(handler);
  }

  public BlockingQueue<Runnable> getQueue() {
    return queue;
  }

  public boolean remove(Runnable task) {
    return queue.remove(task);
  }

  public int getPoolSize() {
    return workers.size();
  }

  public int getLargestPoolSize() {
    return largestSize;
  }

  public int getActiveCount() {
    int count = 0;
    for (Worker worker : workers) {
      if (worker.task != null) count++;
    }
    return count;
  }

  public long getTaskCount() {
    return completedCount + getActiveCount() + queue.size();
  }

  public long getCompletedTaskCount() {
    return completedCount;
  }

  public String toString() {
    return super.toString() + "[" + (hasTerminated ? "Terminated" : isShutDown ? "Shutting down" : "Running")
        + ", pool size = " + workers.size() + ", active threads = " + getActiveCount()
        + ", queued tasks = " + queue.size() + ", completed tasks = " + completedCount + "]";
  }

  protected void beforeExecute(Thread thread, Runnable task) {}

  protected void afterExecute(Runnable task, Throwable failure) {}

  protected void terminated() {}
}
