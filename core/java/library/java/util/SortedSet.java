package java.util;

/** A set that keeps its elements in order. */
public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
  Comparator<? super E> comparator();

  SortedSet<E> subSet(E fromElement, E toElement);

  SortedSet<E> headSet(E toElement);

  SortedSet<E> tailSet(E fromElement);

  E first();

  E last();

  default E getFirst() {
    return first();
  }

  default E getLast() {
    return last();
  }

  default E removeFirst() {
    E first = first();
    remove(first);
    return first;
  }

  default E removeLast() {
    E last = last();
    remove(last);
    return last;
  }

  default SortedSet<E> reversed() {
    throw new UnsupportedOperationException("SortedSet.reversed() is supported only on a NavigableSet");
  }
}
