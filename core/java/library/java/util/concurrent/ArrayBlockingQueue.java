package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.Collection;

/** A first-in, first-out blocking queue with a capacity. */
public class ArrayBlockingQueue<E> extends BoundedQueue<E> {
  public ArrayBlockingQueue(int capacity) {
    super(new ArrayDeque<E>(), capacity);
  }

  public ArrayBlockingQueue(int capacity, boolean fair) {
    this(capacity);
  }

  public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> elements) {
    super(new ArrayDeque<E>(elements), capacity);
    if (elements.size() > capacity) throw new IllegalArgumentException();
  }
}
