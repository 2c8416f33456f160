package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;

/** An ordinary queue without nulls, whose iterators do not mind changes. */
abstract class SharedQueue<E> extends AbstractQueue<E> implements Serializable {
  final Queue<E> elements;

  SharedQueue(Queue<E> elements) {
    this.elements = elements;
  }

  public boolean offer(E element) {
    return elements.offer(Objects.requireNonNull(element));
  }

  public E poll() {
    return elements.poll();
  }

  public E peek() {
    return elements.peek();
  }

  public int size() {
    return elements.size();
  }

  public Iterator<E> iterator() {
    return new Snapshot<E>(elements.toArray(), this::removeIdentical);
  }

  private void removeIdentical(Object element) {
    for (Iterator<E> candidates = elements.iterator(); candidates.hasNext(); ) {
      if (candidates.next() == element) {
        candidates.remove();
        return;
      }
    }
  }
}
