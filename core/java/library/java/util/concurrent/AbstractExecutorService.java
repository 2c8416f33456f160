package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import shufflelab.lang.Threads;

/** An ExecutorService's ways of submitting, derived from execute(). */
public abstract class AbstractExecutorService implements ExecutorService {
  public AbstractExecutorService() {}

  protected <T> RunnableFuture<T> newTaskFor(Callable<T> callable) {
    return new FutureTask<T>(callable);
  }

  protected <T> RunnableFuture<T> newTaskFor(Runnable runnable, T value) {
    return new FutureTask<T>(runnable, value);
  }

  public <T> Future<T> submit(Callable<T> task) {
    return start(newTaskFor(task));
  }

  public <T> Future<T> submit(Runnable task, T result) {
    return start(newTaskFor(task, result));
  }

  public Future<?> submit(Runnable task) {
    return submit(task, null);
  }

  private <T> Future<T> start(RunnableFuture<T> future) {
    execute(future);
    return future;
  }

  public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
    return invokeAll(tasks, Threads.FOREVER, TimeUnit.NANOSECONDS);
  }

  public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
      throws InterruptedException {
    long deadline = Threads.deadlineAfter(unit.toNanos(timeout));
    List<Future<T>> futures = new ArrayList<>();
    try {
      for (Callable<T> task : tasks) futures.add(submit(task));
      for (Future<T> future : futures) {
        try {
          future.get(Threads.timeUntil(deadline), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | CancellationException | TimeoutException e) {
          // The caller finds this in the future.
        }
      }
      return futures;
    } finally {
      for (Future<T> future : futures) future.cancel(true);
    }
  }

  public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
    return firstSuccess(tasks, Threads.FOREVER).get();
  }

  public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    Future<T> first = firstSuccess(tasks, Threads.deadlineAfter(unit.toNanos(timeout)));
    if (first == null) throw new TimeoutException();
    return first.get();
  }

  /** Null if the deadline comes first. */
  private <T> Future<T> firstSuccess(Collection<? extends Callable<T>> tasks, long deadline)
      throws InterruptedException, ExecutionException {
    if (tasks.isEmpty()) throw new IllegalArgumentException();
    CompletionService<T> service = new ExecutorCompletionService<T>(this);
    List<Future<T>> futures = new ArrayList<>();
    try {
      for (Callable<T> task : tasks) futures.add(service.submit(task));
      for (int left = futures.size(); ; left--) {
        Future<T> next = service.poll(Threads.timeUntil(deadline), TimeUnit.NANOSECONDS);
        try {
          if (next != null) next.get();
          return next;
        } catch (ExecutionException e) {
          if (left == 1) throw e;
        }
      }
    } finally {
      for (Future<T> future : futures) future.cancel(true);
    }
  }
}
