package java.util.concurrent;

import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

/** A blocking queue that gives its least element first. */
public class PriorityBlockingQueue<E> extends BoundedQueue<E> {
  public PriorityBlockingQueue() {
    super(new PriorityQueue<E>(), UNBOUNDED);
  }

  public PriorityBlockingQueue(int initialCapacity) {
    this(initialCapacity, null);
  }

  public PriorityBlockingQueue(int initialCapacity, Comparator<? super E> comparator) {
    super(new PriorityQueue<E>(initialCapacity, comparator), UNBOUNDED);
  }

  public PriorityBlockingQueue(Collection<? extends E> elements) {
    super(new PriorityQueue<E>(elements), UNBOUNDED);
  }

  public Comparator<? super E> comparator() {
    return ((PriorityQueue<E>) elements).comparator();
  }

  public int remainingCapacity() {
    return UNBOUNDED;
  }
}
