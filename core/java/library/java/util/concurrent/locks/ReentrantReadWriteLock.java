package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import shufflelab.lang.Threads;

/** A lock for many readers or one writer, who may also read. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
  /** One side of the lock. */
  abstract static class Side implements Lock {
    /** A thread is listed once for each time that it has locked. */
    final List<Thread> holders = new ArrayList<>();

    abstract boolean admits(Thread thread);

    public void lock() {
      Thread self = Thread.currentThread();
      Threads.awaitUninterruptibly(() -> admits(self));
      holders.add(self);
    }

    public void lockInterruptibly() throws InterruptedException {
      tryLock(Threads.FOREVER, TimeUnit.NANOSECONDS);
    }

    public boolean tryLock() {
      return admits(Thread.currentThread()) && holders.add(Thread.currentThread());
    }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
      Thread self = Thread.currentThread();
      return Threads.await(() -> admits(self), unit.toNanos(timeout)) && holders.add(self);
    }

    public void unlock() {
      if (!holders.remove(Thread.currentThread())) throw new IllegalMonitorStateException();
      if (holders.isEmpty()) Threads.giveWay();
    }

    public Condition newCondition() {
      throw new UnsupportedOperationException("A ReentrantReadWriteLock has no conditions in ShuffleLab");
    }

    final int holdCount() {
      return Collections.frequency(holders, Thread.currentThread());
    }
  }

  /** The side that readers share. */
  public static class ReadLock extends Side {
    private final ReentrantReadWriteLock pair;

    protected ReadLock(ReentrantReadWriteLock lock) {
      pair = lock;
    }

    boolean admits(Thread thread) {
      return pair.writeLock.isHeldBy(thread) || pair.writeLock.holders.isEmpty();
    }
  }

  /** The writer's side. */
  public static class WriteLock extends Side {
    private final ReentrantReadWriteLock pair;

    protected WriteLock(ReentrantReadWriteLock lock) {
      pair = lock;
    }

    public boolean isHeldByCurrentThread() {
      return isHeldBy(Thread.currentThread());
    }

    public int getHoldCount() {
      return holdCount();
    }

    boolean admits(Thread thread) {
      return isHeldBy(thread) || (holders.isEmpty() && pair.readLock.holders.isEmpty());
    }

    boolean isHeldBy(Thread thread) {
      return !holders.isEmpty() && holders.get(0) == thread;
    }
  }

  private final ReadLock readLock = new ReadLock(this);
  private final WriteLock writeLock = new WriteLock(this);
  private final boolean isFair;

  public ReentrantReadWriteLock() {
    this(false);
  }

  public ReentrantReadWriteLock(boolean fair) {
    isFair = fair;
  }

  public ReadLock readLock() {
    return readLock;
  }

  public WriteLock writeLock() {
    return writeLock;
  }

  public final boolean isFair() {
    return isFair;
  }

  public int getReadLockCount() {
    return readLock.holders.size();
  }

  public int getReadHoldCount() {
    return readLock.holdCount();
  }

  public int getWriteHoldCount() {
    return writeLock.holdCount();
  }

  public boolean isWriteLocked() {
    return !writeLock.holders.isEmpty();
  }

  public boolean isWriteLockedByCurrentThread() {
    return writeLock.isHeldByCurrentThread();
  }
}
