package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/** Iterates over the elements that a collection had at one moment. */
final class Snapshot<E> implements Iterator<E> {
  private final Object[] elements;
  private final Consumer<Object> remover;
  private int next;
  private boolean canRemove;

  Snapshot(Object[] elements, Consumer<Object> remover) {
    this.elements = elements;
    this.remover = remover;
  }

  public boolean hasNext() {
    return next < elements.length;
  }

  public E next() {
    if (!hasNext()) throw new NoSuchElementException();
    canRemove = true;
    return (E) elements[next++];
  }

  public void remove() {
    if (!canRemove) throw new IllegalStateException();
    canRemove = false;
    remover.accept(elements[next - 1]);
  }
}
