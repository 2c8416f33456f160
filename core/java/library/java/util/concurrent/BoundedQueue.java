package java.util.concurrent;

import java.util.Collection;
import java.util.Objects;
import java.util.Queue;
import shufflelab.lang.Threads;

/** The body of the blocking queues. */
abstract class BoundedQueue<E> extends SharedQueue<E> implements BlockingQueue<E> {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  private final int capacity;

  BoundedQueue(Queue<E> elements, int capacity) {
    super(elements);
    if (capacity <= 0) throw new IllegalArgumentException();
    this.capacity = capacity;
  }

  public boolean offer(E element) {
    Objects.requireNonNull(element);
    return elements.size() < capacity && elements.offer(element);
  }

  public void put(E element) throws InterruptedException {
    offer(element, Threads.FOREVER, TimeUnit.NANOSECONDS);
  }

  public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
    Objects.requireNonNull(element);
    return Threads.await(() -> elements.size() < capacity, unit.toNanos(timeout)) && elements.offer(element);
  }

  public E take() throws InterruptedException {
    return poll(Threads.FOREVER, TimeUnit.NANOSECONDS);
  }

  public E poll(long timeout, TimeUnit unit) throws InterruptedException {
    return Threads.await(() -> !elements.isEmpty(), unit.toNanos(timeout)) ? elements.poll() : null;
  }

  public int remainingCapacity() {
    return capacity - elements.size();
  }

  public int drainTo(Collection<? super E> target) {
    return drainTo(target, UNBOUNDED);
  }

  public int drainTo(Collection<? super E> target, int maxElements) {
    if (Objects.requireNonNull(target) == this) throw new IllegalArgumentException();
    int count = 0;
    for (E element; count < maxElements && (element = poll()) != null; count++) target.add(element);
    return count;
  }
}
