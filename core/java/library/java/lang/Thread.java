package java.lang;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import shufflelab.lang.Fiber;
import shufflelab.lang.Monitors;
import shufflelab.lang.Threads;

/** A thread. Threads take turns on one core in a repeatable order, and sleeping takes no real time. */
public class Thread implements Runnable {
  public static final int MIN_PRIORITY = 1;
  public static final int NORM_PRIORITY = 5;
  public static final int MAX_PRIORITY = 10;

  public enum State {
    NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED
  }

  @FunctionalInterface
  public interface UncaughtExceptionHandler {
    void uncaughtException(Thread thread, Throwable exception);
  }

  private static int unnamedCount;
  private static long lastId;
  private static UncaughtExceptionHandler defaultHandler;

  private final Fiber fiber = new Fiber(this);
  private final long id;
  private final Runnable task;
  private String name;
  private int priority = NORM_PRIORITY;
  private boolean isDaemon;
  private ClassLoader contextClassLoader;
  private UncaughtExceptionHandler handler;
  private Map<ThreadLocal<?>, Object> locals;

  public Thread() {
    this((Runnable) null);
  }

  public Thread(Runnable task) {
    this(task, "Thread-" + unnamedCount++);
  }

  public Thread(String name) {
    this(null, name);
  }

  public Thread(Runnable task, String name) {
    this(task, name, currentThread());
  }

  private Thread(Runnable task, String name, Thread parent) {
    this.task = task;
    this.name = Objects.requireNonNull(name, "'name' is null");
    id = ++lastId;
    if (parent == null) return;
    priority = parent.priority;
    isDaemon = parent.isDaemon;
    contextClassLoader = parent.contextClassLoader;
    if (parent.locals != null) InheritableThreadLocal.inherit(parent.locals, locals());
  }

  /** The scheduler calls this once. */
  private static Fiber mainFiber() {
    Fiber main = new Thread(null, "main", null).fiber;
    main.state = State.RUNNABLE;
    return main;
  }

  public static Thread currentThread() {
    return Threads.current().thread;
  }

  public static void yield() {
    Threads.giveWay();
  }

  public static void onSpinWait() {
    Threads.giveWay();
  }

  public static void sleep(long millis) throws InterruptedException {
    sleep(millis, 0);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    Threads.sleep(Threads.toNanos(millis, nanos));
  }

  public static boolean interrupted() {
    Fiber current = Threads.current();
    boolean wasInterrupted = current.isInterrupted;
    current.isInterrupted = false;
    return wasInterrupted;
  }

  public static boolean holdsLock(Object object) {
    return Monitors.isHeld(Objects.requireNonNull(object));
  }

  public static int activeCount() {
    return Threads.alive().size();
  }

  public static void dumpStack() {
    new Exception("Stack trace").printStackTrace();
  }

  public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
    return defaultHandler;
  }

  public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
    defaultHandler = handler;
  }

  public void start() {
    if (fiber.state != State.NEW) throw new IllegalThreadStateException();
    Threads.start(fiber, this::runAndReport);
  }

  public void run() {
    if (task != null) task.run();
  }

  private void runAndReport() {
    try {
      run();
    } catch (Throwable exception) {
      getUncaughtExceptionHandler().uncaughtException(this, exception);
    }
  }

  private static void reportUncaught(Thread thread, Throwable exception) {
    if (defaultHandler != null) {
      defaultHandler.uncaughtException(thread, exception);
    } else {
      System.err.print("Exception in thread \"" + thread.name + "\" ");
      exception.printStackTrace();
    }
  }

  public final void join() throws InterruptedException {
    join(0, 0);
  }

  public final void join(long millis) throws InterruptedException {
    join(millis, 0);
  }

  public final void join(long millis, int nanos) throws InterruptedException {
    long timeout = Threads.toNanos(millis, nanos);
    if (isAlive()) Threads.await(() -> !isAlive(), timeout == 0 ? Threads.FOREVER : timeout);
  }

  public void interrupt() {
    fiber.isInterrupted = true;
  }

  public boolean isInterrupted() {
    return fiber.isInterrupted;
  }

  public final boolean isAlive() {
    return fiber.state != State.NEW && fiber.state != State.TERMINATED;
  }

  public State getState() {
    return fiber.state;
  }

  @Deprecated
  public final void stop() {
    throw new UnsupportedOperationException();
  }

  public final String getName() {
    return name;
  }

  public final void setName(String name) {
    this.name = Objects.requireNonNull(name, "name cannot be null");
  }

  public long getId() {
    return id;
  }

  public final long threadId() {
    return id;
  }

  public final boolean isVirtual() {
    return false;
  }

  public final int getPriority() {
    return priority;
  }

  public final void setPriority(int priority) {
    if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
    this.priority = priority;
  }

  public final boolean isDaemon() {
    return isDaemon;
  }

  public final void setDaemon(boolean on) {
    if (isAlive()) throw new IllegalThreadStateException();
    isDaemon = on;
  }

  public ClassLoader getContextClassLoader() {
    return contextClassLoader != null ? contextClassLoader : ClassLoader.getSystemClassLoader();
  }

  public void setContextClassLoader(ClassLoader loader) {
    contextClassLoader = loader;
  }

  public UncaughtExceptionHandler getUncaughtExceptionHandler() {
    return handler != null ? handler : Thread::reportUncaught;
  }

  public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
    this.handler = handler;
  }

  public StackTraceElement[] getStackTrace() {
    if (!isAlive()) return new StackTraceElement[0];
    if (this != currentThread()) throw new UnsupportedOperationException("getStackTrace() of another thread");
    return new Exception().getStackTrace();
  }

  public String toString() {
    return "Thread[#" + id + "," + name + "," + priority + "," + (fiber.state == State.TERMINATED ? "" : "main") + "]";
  }

  final Map<ThreadLocal<?>, Object> locals() {
    if (locals == null) locals = new IdentityHashMap<>();
    return locals;
  }
}
