package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.Collection;

/** A first-in, first-out queue that threads can share. */
public class ConcurrentLinkedQueue<E> extends SharedQueue<E> {
  public ConcurrentLinkedQueue() {
    super(new ArrayDeque<E>());
  }

  public ConcurrentLinkedQueue(Collection<? extends E> elements) {
    super(new ArrayDeque<E>(elements));
  }
}
