package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Predicate;

/** A set in order of insertion, whose iterators show it as it was when they were made. */
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
  private final CopyOnWriteArrayList<E> elements = new CopyOnWriteArrayList<E>();

  public CopyOnWriteArraySet() {}

  public CopyOnWriteArraySet(Collection<? extends E> initial) {
    elements.addAllAbsent(initial);
  }

  public int size() {
    return elements.size();
  }

  public Iterator<E> iterator() {
    return elements.iterator();
  }

  public boolean add(E element) {
    return elements.addIfAbsent(element);
  }

  public boolean remove(Object element) {
    return elements.remove(element);
  }

  public boolean removeAll(Collection<?> unwanted) {
    return elements.removeAll(unwanted);
  }

  public boolean retainAll(Collection<?> wanted) {
    return elements.retainAll(wanted);
  }

  public boolean removeIf(Predicate<? super E> filter) {
    return elements.removeIf(filter);
  }

  public void clear() {
    elements.clear();
  }
}
