package shufflelab.util;

import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.SortedSet;

/** A sorted set view that refuses every change. It navigates if the set behind it does. */
public final class ReadOnlySortedSet<E> extends ReadOnlySet<E> implements NavigableSet<E> {
  private final SortedSet<E> set;

  public ReadOnlySortedSet(SortedSet<E> set) {
    super(set);
    this.set = set;
  }

  public Comparator<? super E> comparator() {
    return set.comparator();
  }

  public E first() {
    return set.first();
  }

  public E last() {
    return set.last();
  }

  public SortedSet<E> subSet(E fromElement, E toElement) {
    return new ReadOnlySortedSet<E>(set.subSet(fromElement, toElement));
  }

  public SortedSet<E> headSet(E toElement) {
    return new ReadOnlySortedSet<E>(set.headSet(toElement));
  }

  public SortedSet<E> tailSet(E fromElement) {
    return new ReadOnlySortedSet<E>(set.tailSet(fromElement));
  }

  public E lower(E element) {
    return navigable().lower(element);
  }

  public E floor(E element) {
    return navigable().floor(element);
  }

  public E ceiling(E element) {
    return navigable().ceiling(element);
  }

  public E higher(E element) {
    return navigable().higher(element);
  }

  public NavigableSet<E> descendingSet() {
    return new ReadOnlySortedSet<E>(navigable().descendingSet());
  }

  public Iterator<E> descendingIterator() {
    return descendingSet().iterator();
  }

  public NavigableSet<E> subSet(E fromElement, boolean fromInclusive, E toElement, boolean toInclusive) {
    return new ReadOnlySortedSet<E>(navigable().subSet(fromElement, fromInclusive, toElement, toInclusive));
  }

  public NavigableSet<E> headSet(E toElement, boolean inclusive) {
    return new ReadOnlySortedSet<E>(navigable().headSet(toElement, inclusive));
  }

  public NavigableSet<E> tailSet(E fromElement, boolean inclusive) {
    return new ReadOnlySortedSet<E>(navigable().tailSet(fromElement, inclusive));
  }

  public E pollFirst() {
    throw new UnsupportedOperationException();
  }

  public E pollLast() {
    throw new UnsupportedOperationException();
  }

  private NavigableSet<E> navigable() {
    return (NavigableSet<E>) set;
  }
}
