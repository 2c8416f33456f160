package java.util;

import shufflelab.util.Checks;
import shufflelab.util.Elements;

/** A list's methods, derived from get(index) and size(). */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
  /** Counts changes of structure, so that iterators and sublists notice them. */
  protected transient int modCount;

  protected AbstractList() {}

  public abstract E get(int index);

  public E set(int index, E element) {
    throw new UnsupportedOperationException();
  }

  public void add(int index, E element) {
    throw new UnsupportedOperationException();
  }

  public E remove(int index) {
    throw new UnsupportedOperationException();
  }

  public boolean add(E element) {
    add(size(), element);
    return true;
  }

  public boolean addAll(int index, Collection<? extends E> other) {
    Checks.position(index, size());
    Object[] added = other.toArray();
    for (Object element : added) add(index++, (E) element);
    return added.length > 0;
  }

  public int indexOf(Object element) {
    ListIterator<E> cursor = listIterator();
    return Elements.skipTo(cursor, element) ? cursor.previousIndex() : -1;
  }

  public int lastIndexOf(Object element) {
    ListIterator<E> cursor = listIterator(size());
    return Elements.skipTo(Elements.backwards(cursor), element) ? cursor.nextIndex() : -1;
  }

  public void clear() {
    removeRange(0, size());
  }

  protected void removeRange(int fromIndex, int toIndex) {
    ListIterator<E> cursor = listIterator(fromIndex);
    for (int i = fromIndex; i < toIndex; i++) Elements.removeNext(cursor);
  }

  public Iterator<E> iterator() {
    return new IndexCursor<E>(this, 0);
  }

  public ListIterator<E> listIterator() {
    return listIterator(0);
  }

  public ListIterator<E> listIterator(int index) {
    Checks.position(index, size());
    return new IndexCursor<E>(this, index);
  }

  public List<E> subList(int fromIndex, int toIndex) {
    Checks.subList(fromIndex, toIndex, size());
    return new ListWindow<E>(this, fromIndex, toIndex);
  }

  public boolean equals(Object other) {
    if (other == this) return true;
    if (!(other instanceof List)) return false;
    Iterator<?> theirs = ((List<?>) other).iterator();
    for (Object element : this) {
      if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) return false;
    }
    return !theirs.hasNext();
  }

  public int hashCode() {
    int hash = 1;
    for (Object element : this) hash = 31 * hash + Objects.hashCode(element);
    return hash;
  }
}
