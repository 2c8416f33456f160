package java.util;

import shufflelab.util.Checks;
import shufflelab.util.Elements;

/** A list's methods, derived from listIterator(index) and size(). */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
  protected AbstractSequentialList() {}

  public abstract ListIterator<E> listIterator(int index);

  public Iterator<E> iterator() {
    return listIterator();
  }

  public E get(int index) {
    return cursorBefore(index).next();
  }

  public E set(int index, E element) {
    ListIterator<E> cursor = cursorBefore(index);
    E replaced = cursor.next();
    cursor.set(element);
    return replaced;
  }

  public void add(int index, E element) {
    listIterator(index).add(element);
  }

  public E remove(int index) {
    return Elements.removeNext(cursorBefore(index));
  }

  public boolean addAll(int index, Collection<? extends E> other) {
    ListIterator<E> cursor = listIterator(index);
    Object[] added = other.toArray();
    for (Object element : added) cursor.add((E) element);
    return added.length > 0;
  }

  private ListIterator<E> cursorBefore(int index) {
    Checks.index(index, size());
    return listIterator(index);
  }
}
