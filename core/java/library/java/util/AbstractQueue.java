package java.util;

import shufflelab.util.Checks;

/** A queue's methods, derived from offer, poll and peek. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
  protected AbstractQueue() {}

  public boolean add(E element) {
    if (!offer(element)) throw new IllegalStateException("Queue full");
    return true;
  }

  public E remove() {
    return Checks.found(poll());
  }

  public E element() {
    return Checks.found(peek());
  }

  public void clear() {
    while (!isEmpty()) poll();
  }

  public boolean addAll(Collection<? extends E> other) {
    if (other == this) throw new IllegalArgumentException();
    return super.addAll(other);
  }
}
