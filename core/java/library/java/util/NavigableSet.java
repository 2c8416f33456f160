package java.util;

import shufflelab.util.Checks;

/** A sorted set that finds an element's neighbours. */
public interface NavigableSet<E> extends SortedSet<E> {
  E lower(E element);

  E floor(E element);

  E ceiling(E element);

  E higher(E element);

  E pollFirst();

  E pollLast();

  NavigableSet<E> descendingSet();

  Iterator<E> descendingIterator();

  NavigableSet<E> subSet(E fromElement, boolean fromInclusive, E toElement, boolean toInclusive);

  NavigableSet<E> headSet(E toElement, boolean inclusive);

  NavigableSet<E> tailSet(E fromElement, boolean inclusive);

  default E removeFirst() {
    Checks.notEmpty(this);
    return pollFirst();
  }

  default E removeLast() {
    Checks.notEmpty(this);
    return pollLast();
  }

  default NavigableSet<E> reversed() {
    return descendingSet();
  }
}
