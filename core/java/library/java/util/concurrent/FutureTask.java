package java.util.concurrent;

import java.util.Objects;
import shufflelab.lang.Threads;

/** A task that keeps its result for whoever waits for it. */
public class FutureTask<V> implements RunnableFuture<V> {
  private final Callable<V> callable;
  private Thread runner;
  private boolean hasEnded;
  private boolean wasCancelled;
  private V result;
  private Throwable failure;

  public FutureTask(Callable<V> callable) {
    this.callable = Objects.requireNonNull(callable);
  }

  public FutureTask(Runnable runnable, V result) {
    this(Executors.callable(runnable, result));
  }

  public void run() {
    if (hasEnded || runner != null) return;
    runner = Thread.currentThread();
    V value;
    try {
      value = callable.call();
    } catch (Throwable thrown) {
      setException(thrown);
      return;
    } finally {
      runner = null;
    }
    set(value);
  }

  public boolean cancel(boolean mayInterruptIfRunning) {
    if (hasEnded) return false;
    wasCancelled = true;
    if (mayInterruptIfRunning && runner != null) runner.interrupt();
    end(null, null);
    return true;
  }

  public boolean isCancelled() {
    return wasCancelled;
  }

  public boolean isDone() {
    return hasEnded;
  }

  public V get() throws InterruptedException, ExecutionException {
    if (!hasEnded) Threads.await(() -> hasEnded);
    if (wasCancelled) throw new CancellationException();
    if (failure != null) throw new ExecutionException(failure);
    return result;
  }

  public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
    if (!hasEnded && !Threads.await(() -> hasEnded, unit.toNanos(timeout))) throw new TimeoutException();
    return get();
  }

  protected void done() {}

  protected void set(V value) {
    end(value, null);
  }

  protected void setException(Throwable thrown) {
    end(null, thrown);
  }

  private void end(V value, Throwable thrown) {
    if (hasEnded) return;
    hasEnded = true;
    result = value;
    failure = thrown;
    done();
  }
}
