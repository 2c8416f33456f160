package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import shufflelab.util.Elements;
import shufflelab.util.Orders;

/** A binary heap. Iterators and toString show its array, which has the order that it has in Java. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
  private static final int FIRST_CAPACITY = 11;

  private final Comparator<? super E> order;
  private Object[] heap;
  private int size;
  private int changeCount;

  public PriorityQueue() {
    this(FIRST_CAPACITY, null);
  }

  public PriorityQueue(int initialCapacity) {
    this(initialCapacity, null);
  }

  public PriorityQueue(Comparator<? super E> comparator) {
    this(FIRST_CAPACITY, comparator);
  }

  public PriorityQueue(int initialCapacity, Comparator<? super E> comparator) {
    if (initialCapacity < 1) throw new IllegalArgumentException();
    heap = new Object[initialCapacity];
    order = comparator;
  }

  public PriorityQueue(PriorityQueue<? extends E> other) {
    this((Collection<? extends E>) other);
  }

  public PriorityQueue(SortedSet<? extends E> other) {
    this((Collection<? extends E>) other);
  }

  public PriorityQueue(Collection<? extends E> other) {
    heap = Elements.copyOf(other);
    size = heap.length;
    for (Object element : heap) Objects.requireNonNull(element);
    if (other instanceof SortedSet) {
      order = ((SortedSet<E>) other).comparator();
    } else if (other instanceof PriorityQueue) {
      order = ((PriorityQueue<E>) other).comparator();
    } else {
      order = null;
      restoreHeap();
    }
  }

  public Comparator<? super E> comparator() {
    return order;
  }

  public int size() {
    return size;
  }

  public boolean add(E element) {
    return offer(element);
  }

  public boolean offer(E element) {
    if (element == null) throw new NullPointerException();
    if (size == heap.length) heap = Arrays.copyOf(heap, 2 * size + 1);
    changeCount++;
    rise(size, element);
    size++;
    return true;
  }

  public E peek() {
    return size == 0 ? null : (E) heap[0];
  }

  public E poll() {
    if (size == 0) return null;
    Object least = heap[0];
    removeAt(0);
    return (E) least;
  }

  public boolean removeIf(Predicate<? super E> filter) {
    int before = size;
    size = Elements.<E>compact(heap, size, filter);
    changeCount++;
    if (size < before) restoreHeap();
    return size < before;
  }

  public void clear() {
    Arrays.fill(heap, 0, size, null);
    size = 0;
    changeCount++;
  }

  public Object[] toArray() {
    return Arrays.copyOf(heap, size);
  }

  public Iterator<E> iterator() {
    return new Cursor();
  }

  /** Fills the gap with the last element, and returns where that came to rest. */
  private int removeAt(int index) {
    Object last = heap[--size];
    heap[size] = null;
    changeCount++;
    if (index == size) return index;
    int place = sink(index, last);
    return place == index && index > 0 ? rise(index, last) : place;
  }

  private void restoreHeap() {
    for (int index = size / 2 - 1; index >= 0; index--) sink(index, heap[index]);
  }

  private int rise(int index, Object element) {
    Comparator<Object> comparator = (Comparator<Object>) order;
    Comparable<Object> comparable = comparator == null ? (Comparable<Object>) element : null;
    for (; index > 0; index = (index - 1) >> 1) {
      Object parent = heap[(index - 1) >> 1];
      if ((comparator == null ? comparable.compareTo(parent) : comparator.compare(element, parent)) >= 0) break;
      heap[index] = parent;
    }
    heap[index] = element;
    return index;
  }

  private int sink(int index, Object element) {
    Object[] slots = heap;
    for (int child = 2 * index + 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && Orders.compare(order, slots[child], slots[child + 1]) > 0) child++;
      if (Orders.compare(order, element, slots[child]) <= 0) break;
      slots[index] = slots[child];
      index = child;
    }
    slots[index] = element;
    return index;
  }

  private final class Cursor implements Iterator<E> {
    private int position;
    private int expectedChanges = changeCount;
    private Object current;
    /** Elements that a removal lifted past this cursor; they are visited at the end. */
    private ArrayDeque<Object> overtakers;
    private boolean isPastHeap;

    public boolean hasNext() {
      return position < size || overtakers != null && !overtakers.isEmpty();
    }

    public E next() {
      if (changeCount != expectedChanges) throw new ConcurrentModificationException();
      if (!hasNext()) throw new NoSuchElementException();
      isPastHeap = position >= size;
      current = isPastHeap ? overtakers.poll() : heap[position++];
      return (E) current;
    }

    public void remove() {
      if (changeCount != expectedChanges) throw new ConcurrentModificationException();
      if (current == null) throw new IllegalStateException();
      if (isPastHeap) {
        int index = 0;
        while (heap[index] != current) index++;
        removeAt(index);
      } else {
        int place = removeAt(position - 1);
        if (place >= position - 1) {
          position--;
        } else {
          if (overtakers == null) overtakers = new ArrayDeque<Object>();
          overtakers.add(heap[place]);
        }
      }
      current = null;
      expectedChanges = changeCount;
    }
  }
}
