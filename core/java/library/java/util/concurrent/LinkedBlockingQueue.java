package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.Collection;

/** A first-in, first-out blocking queue, with or without a capacity. */
public class LinkedBlockingQueue<E> extends BoundedQueue<E> {
  public LinkedBlockingQueue() {
    this(UNBOUNDED);
  }

  public LinkedBlockingQueue(int capacity) {
    super(new ArrayDeque<E>(), capacity);
  }

  public LinkedBlockingQueue(Collection<? extends E> elements) {
    super(new ArrayDeque<E>(elements), UNBOUNDED);
  }
}
