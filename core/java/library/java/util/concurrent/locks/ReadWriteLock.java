package java.util.concurrent.locks;

/** A pair of locks: one that readers share, and one for a single writer. */
public interface ReadWriteLock {
  Lock readLock();

  Lock writeLock();
}
