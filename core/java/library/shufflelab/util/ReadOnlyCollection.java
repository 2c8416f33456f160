package shufflelab.util;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Predicate;

/** A view that refuses every change, even one that would change nothing. */
public class ReadOnlyCollection<E> implements Collection<E>, Serializable {
  protected final Collection<E> contents;

  public ReadOnlyCollection(Collection<? extends E> contents) {
    this.contents = (Collection<E>) Objects.requireNonNull(contents);
  }

  /** The same elements, without remove(). */
  public static <E> Iterator<E> iterate(Iterator<? extends E> source) {
    return new Cursor<E>(source);
  }

  public int size() {
    return contents.size();
  }

  public boolean isEmpty() {
    return contents.isEmpty();
  }

  public boolean contains(Object element) {
    return contents.contains(element);
  }

  public boolean containsAll(Collection<?> other) {
    return contents.containsAll(other);
  }

  public Iterator<E> iterator() {
    return new Cursor<E>(contents.iterator());
  }

  public Object[] toArray() {
    return contents.toArray();
  }

  public <T> T[] toArray(T[] array) {
    return contents.toArray(array);
  }

  public String toString() {
    return contents.toString();
  }

  public boolean add(E element) {
    throw new UnsupportedOperationException();
  }

  public boolean addAll(Collection<? extends E> other) {
    throw new UnsupportedOperationException();
  }

  public boolean remove(Object element) {
    throw new UnsupportedOperationException();
  }

  public boolean removeAll(Collection<?> other) {
    throw new UnsupportedOperationException();
  }

  public boolean removeIf(Predicate<? super E> filter) {
    throw new UnsupportedOperationException();
  }

  public boolean retainAll(Collection<?> other) {
    throw new UnsupportedOperationException();
  }

  public void clear() {
    throw new UnsupportedOperationException();
  }

  static class Cursor<E> implements Iterator<E> {
    private final Iterator<? extends E> source;

    Cursor(Iterator<? extends E> source) {
      this.source = source;
    }

    public boolean hasNext() {
      return source.hasNext();
    }

    public E next() {
      return source.next();
    }

    public void remove() {
      throw new UnsupportedOperationException();
    }
  }
}
