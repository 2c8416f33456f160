package shufflelab.util;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.function.UnaryOperator;

/** A list view that refuses every change. */
public class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E> {
  protected final List<E> list;

  public ReadOnlyList(List<? extends E> list) {
    super(list);
    this.list = (List<E>) list;
  }

  public E get(int index) {
    return list.get(index);
  }

  public int indexOf(Object element) {
    return list.indexOf(element);
  }

  public int lastIndexOf(Object element) {
    return list.lastIndexOf(element);
  }

  public ListIterator<E> listIterator() {
    return listIterator(0);
  }

  public ListIterator<E> listIterator(int index) {
    return new ListCursor<E>(list.listIterator(index));
  }

  public List<E> subList(int fromIndex, int toIndex) {
    return new ReadOnlyList<E>(list.subList(fromIndex, toIndex));
  }

  public boolean equals(Object other) {
    return list.equals(other);
  }

  public int hashCode() {
    return list.hashCode();
  }

  public E set(int index, E element) {
    throw new UnsupportedOperationException();
  }

  public void add(int index, E element) {
    throw new UnsupportedOperationException();
  }

  public boolean addAll(int index, Collection<? extends E> other) {
    throw new UnsupportedOperationException();
  }

  public E remove(int index) {
    throw new UnsupportedOperationException();
  }

  public void replaceAll(UnaryOperator<E> operator) {
    throw new UnsupportedOperationException();
  }

  public void sort(Comparator<? super E> comparator) {
    throw new UnsupportedOperationException();
  }

  private static final class ListCursor<E> extends ReadOnlyCollection.Cursor<E> implements ListIterator<E> {
    private final ListIterator<E> cursor;

    ListCursor(ListIterator<E> cursor) {
      super(cursor);
      this.cursor = cursor;
    }

    public boolean hasPrevious() {
      return cursor.hasPrevious();
    }

    public E previous() {
      return cursor.previous();
    }

    public int nextIndex() {
      return cursor.nextIndex();
    }

    public int previousIndex() {
      return cursor.previousIndex();
    }

    public void set(E element) {
      throw new UnsupportedOperationException();
    }

    public void add(E element) {
      throw new UnsupportedOperationException();
    }
  }
}
