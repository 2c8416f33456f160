package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import shufflelab.util.Checks;
import shufflelab.util.Elements;
import shufflelab.util.RunMergeSort;

/** A list in an array that grows. */
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  private static final int FIRST_CAPACITY = 10;

  private Object[] elements;
  private int size;

  public ArrayList() {
    elements = new Object[FIRST_CAPACITY];
  }

  public ArrayList(int initialCapacity) {
    if (initialCapacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + initialCapacity);
    elements = new Object[initialCapacity];
  }

  public ArrayList(Collection<? extends E> other) {
    elements = Elements.copyOf(other);
    size = elements.length;
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public E get(int index) {
    if (index < 0 || index >= size) Objects.checkIndex(index, size);
    return (E) elements[index];
  }

  public E set(int index, E element) {
    if (index < 0 || index >= size) Objects.checkIndex(index, size);
    Object replaced = elements[index];
    elements[index] = element;
    return (E) replaced;
  }

  public boolean add(E element) {
    int index = size;
    if (index == elements.length) reserve(index + 1);
    elements[index] = element;
    size = index + 1;
    modCount++;
    return true;
  }

  public void add(int index, E element) {
    openGap(index, 1);
    elements[index] = element;
  }

  public void addLast(E element) {
    add(size, element);
  }

  public boolean addAll(Collection<? extends E> other) {
    return insertAll(size, other.toArray());
  }

  public boolean addAll(int index, Collection<? extends E> other) {
    return insertAll(index, other.toArray());
  }

  public E remove(int index) {
    Object removed = elements[Objects.checkIndex(index, size)];
    closeGap(index, index + 1);
    return (E) removed;
  }

  public boolean remove(Object element) {
    int index = indexOf(element);
    if (index >= 0) closeGap(index, index + 1);
    return index >= 0;
  }

  public boolean removeIf(Predicate<? super E> filter) {
    int expectedModCount = modCount;
    int kept = Elements.<E>compact(elements, size, filter);
    checkUnchanged(expectedModCount);
    if (kept == size) return false;
    closeGap(kept, size);
    return true;
  }

  public void clear() {
    closeGap(0, size);
  }

  protected void removeRange(int fromIndex, int toIndex) {
    if (fromIndex > toIndex) {
      throw new IndexOutOfBoundsException("From Index: " + fromIndex + " > To Index: " + toIndex);
    }
    closeGap(fromIndex, toIndex);
  }

  public boolean contains(Object element) {
    return indexOf(element) >= 0;
  }

  public int indexOf(Object element) {
    for (int i = 0; i < size; i++) {
      if (element == null ? elements[i] == null : element.equals(elements[i])) return i;
    }
    return -1;
  }

  public Object[] toArray() {
    return Arrays.copyOf(elements, size);
  }

  public <T> T[] toArray(T[] array) {
    return Elements.toArray(elements, size, array);
  }

  public Iterator<E> iterator() {
    return new Cursor<E>(this);
  }

  public void forEach(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    int expectedModCount = modCount;
    for (int i = 0; i < size && modCount == expectedModCount; i++) action.accept((E) elements[i]);
    checkUnchanged(expectedModCount);
  }

  public void replaceAll(UnaryOperator<E> operator) {
    super.replaceAll(operator);
    modCount++;
  }

  public void sort(Comparator<? super E> comparator) {
    int expectedModCount = modCount;
    RunMergeSort.sort(elements, 0, size, comparator);
    checkUnchanged(expectedModCount);
    modCount++;
  }

  public void ensureCapacity(int minCapacity) {
    if (minCapacity <= elements.length) return;
    reserve(minCapacity);
    modCount++;
  }

  public void trimToSize() {
    elements = Arrays.copyOf(elements, size);
    modCount++;
  }

  public Object clone() {
    ArrayList<E> copy = (ArrayList<E>) shallowClone();
    copy.elements = Arrays.copyOf(elements, size);
    return copy;
  }

  private void reserve(int capacity) {
    elements = Arrays.copyOf(elements, Math.max(capacity, Math.max(2 * size, FIRST_CAPACITY)));
  }

  private boolean insertAll(int index, Object[] added) {
    openGap(index, added.length);
    System.arraycopy(added, 0, elements, index, added.length);
    return added.length > 0;
  }

  private void openGap(int index, int count) {
    Checks.position(index, size);
    if (size + count > elements.length) reserve(size + count);
    System.arraycopy(elements, index, elements, index + count, size - index);
    size += count;
    modCount++;
  }

  private void closeGap(int fromIndex, int toIndex) {
    int end = size;
    System.arraycopy(elements, toIndex, elements, fromIndex, end - toIndex);
    size -= toIndex - fromIndex;
    Arrays.fill(elements, size, end, null);
    modCount++;
  }

  private void checkUnchanged(int expectedModCount) {
    if (modCount != expectedModCount) throw new ConcurrentModificationException();
  }

  /** Reads the array directly, as for-each loops are hot. */
  private static final class Cursor<E> extends IndexCursor<E> {
    private final ArrayList<E> owner;

    Cursor(ArrayList<E> owner) {
      super(owner, 0);
      this.owner = owner;
    }

    public boolean hasNext() {
      return position != owner.size;
    }

    public E next() {
      ArrayList<E> list = owner;
      int index = position;
      if (list.modCount != expectedModCount) throw new ConcurrentModificationException();
      if (index >= list.size) throw new NoSuchElementException();
      current = index;
      position = index + 1;
      return (E) list.elements[index];
    }
  }
}
