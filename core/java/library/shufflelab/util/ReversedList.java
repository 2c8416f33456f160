package shufflelab.util;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** The view that List.reversed gives. */
public final class ReversedList<E> extends AbstractList<E> {
  private final List<E> forward;

  public ReversedList(List<E> forward) {
    this.forward = forward;
  }

  public int size() {
    return forward.size();
  }

  public E get(int index) {
    return forward.get(mirror(index));
  }

  public E set(int index, E element) {
    return forward.set(mirror(index), element);
  }

  public E remove(int index) {
    return forward.remove(mirror(index));
  }

  public void add(int index, E element) {
    Checks.position(index, size());
    forward.add(size() - index, element);
  }

  public boolean addAll(Collection<? extends E> other) {
    return addAll(size(), other);
  }

  public Iterator<E> iterator() {
    return Elements.backwards(forward.listIterator(size()));
  }

  public List<E> reversed() {
    return forward;
  }

  private int mirror(int index) {
    return size() - 1 - Objects.checkIndex(index, size());
  }
}
