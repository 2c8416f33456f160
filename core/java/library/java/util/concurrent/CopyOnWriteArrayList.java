package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list whose iterators show it as it was when they were made. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
  private List<E> elements;
  /** Whether an iterator may be reading the elements, so that a change needs a copy. */
  private boolean isShared;

  public CopyOnWriteArrayList() {
    elements = new ArrayList<E>();
  }

  public CopyOnWriteArrayList(Collection<? extends E> initial) {
    elements = new ArrayList<E>(initial);
  }

  public CopyOnWriteArrayList(E[] initial) {
    this(Arrays.asList(initial));
  }

  public int size() {
    return elements.size();
  }

  public E get(int index) {
    if (index < 0 || index >= size()) {
      throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + size());
    }
    return elements.get(index);
  }

  public E set(int index, E element) {
    return writable().set(index, element);
  }

  public void add(int index, E element) {
    writable().add(index, element);
  }

  public boolean addIfAbsent(E element) {
    return !contains(element) && add(element);
  }

  public int addAllAbsent(Collection<? extends E> candidates) {
    int before = size();
    for (E candidate : candidates) addIfAbsent(candidate);
    return size() - before;
  }

  public E remove(int index) {
    return writable().remove(index);
  }

  public boolean remove(Object element) {
    return writable().remove(element);
  }

  public boolean removeAll(Collection<?> unwanted) {
    return writable().removeAll(unwanted);
  }

  public boolean retainAll(Collection<?> wanted) {
    return writable().retainAll(wanted);
  }

  public boolean removeIf(Predicate<? super E> filter) {
    return writable().removeIf(filter);
  }

  public void replaceAll(UnaryOperator<E> operator) {
    writable().replaceAll(operator);
  }

  public void sort(Comparator<? super E> comparator) {
    writable().sort(comparator);
  }

  public void clear() {
    writable().clear();
  }

  protected void removeRange(int from, int to) {
    writable().subList(from, to).clear();
  }

  public Iterator<E> iterator() {
    return listIterator(0);
  }

  public ListIterator<E> listIterator(int index) {
    isShared = true;
    return Collections.unmodifiableList(elements).listIterator(index);
  }

  public Object clone() {
    return new CopyOnWriteArrayList<E>(elements);
  }

  private List<E> writable() {
    if (isShared) elements = new ArrayList<E>(elements);
    isShared = false;
    return elements;
  }
}
