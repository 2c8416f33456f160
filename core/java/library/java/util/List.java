package java.util;

import java.util.function.UnaryOperator;
import shufflelab.util.Checks;
import shufflelab.util.Elements;
import shufflelab.util.Frozen;
import shufflelab.util.ReversedList;
import shufflelab.util.RunMergeSort;

/** A sequence of elements, reached by index. */
public interface List<E> extends SequencedCollection<E> {
  E get(int index);

  E set(int index, E element);

  void add(int index, E element);

  E remove(int index);

  boolean addAll(int index, Collection<? extends E> other);

  int indexOf(Object element);

  int lastIndexOf(Object element);

  ListIterator<E> listIterator();

  ListIterator<E> listIterator(int index);

  List<E> subList(int fromIndex, int toIndex);

  default void replaceAll(UnaryOperator<E> operator) {
    Objects.requireNonNull(operator);
    for (ListIterator<E> cursor = listIterator(); cursor.hasNext(); ) cursor.set(operator.apply(cursor.next()));
  }

  default void sort(Comparator<? super E> comparator) {
    Object[] sorted = toArray();
    RunMergeSort.sort(sorted, 0, sorted.length, comparator);
    Elements.overwrite(this, sorted);
  }

  default Spliterator<E> spliterator() {
    return Spliterators.spliterator(this, Spliterator.ORDERED);
  }

  default void addFirst(E element) {
    add(0, element);
  }

  default void addLast(E element) {
    add(element);
  }

  default E getFirst() {
    Checks.notEmpty(this);
    return get(0);
  }

  default E getLast() {
    Checks.notEmpty(this);
    return get(size() - 1);
  }

  default E removeFirst() {
    Checks.notEmpty(this);
    return remove(0);
  }

  default E removeLast() {
    Checks.notEmpty(this);
    return remove(size() - 1);
  }

  default List<E> reversed() {
    return new ReversedList<E>(this);
  }

  static <E> List<E> copyOf(Collection<? extends E> elements) {
    return Frozen.listOf(elements.toArray());
  }

  static <E> List<E> of(E... elements) {
    return Frozen.listOf(elements.clone());
  }

  static <E> List<E> of() {
    return Frozen.listOf(new Object[] {});
  }

  static <E> List<E> of(E e1) {
    return Frozen.listOf(new Object[] {e1});
  }

  static <E> List<E> of(E e1, E e2) {
    return Frozen.listOf(new Object[] {e1, e2});
  }

  static <E> List<E> of(E e1, E e2, E e3) {
    return Frozen.listOf(new Object[] {e1, e2, e3});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4, e5});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4, e5, e6});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
    return Frozen.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
  }
}
