package java.util;

import java.io.Serializable;
import shufflelab.util.Checks;
import shufflelab.util.Elements;

/** A double-ended queue in a circular array. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
  private static final int FIRST_CAPACITY = 16;

  /** Its length is a power of two, and the free slots are null. */
  private Object[] ring = new Object[FIRST_CAPACITY];
  private int head;
  private int size;

  public ArrayDeque() {}

  /** The size is only a hint. */
  public ArrayDeque(int numElements) {}

  public ArrayDeque(Collection<? extends E> other) {
    addAll(other);
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void addFirst(E element) {
    if (element == null) throw new NullPointerException();
    if (size == ring.length) grow();
    head = (head - 1) & (ring.length - 1);
    ring[head] = element;
    size++;
  }

  public void addLast(E element) {
    if (element == null) throw new NullPointerException();
    if (size == ring.length) grow();
    ring[(head + size++) & (ring.length - 1)] = element;
  }

  public boolean add(E element) {
    addLast(element);
    return true;
  }

  public void push(E element) {
    addFirst(element);
  }

  public boolean offer(E element) {
    return offerLast(element);
  }

  public boolean offerFirst(E element) {
    addFirst(element);
    return true;
  }

  public boolean offerLast(E element) {
    addLast(element);
    return true;
  }

  public E pollFirst() {
    if (size == 0) return null;
    Object element = ring[head];
    ring[head] = null;
    head = (head + 1) & (ring.length - 1);
    size--;
    return (E) element;
  }

  public E pollLast() {
    if (size == 0) return null;
    int last = slot(--size);
    Object element = ring[last];
    ring[last] = null;
    return (E) element;
  }

  public E poll() {
    return pollFirst();
  }

  public E removeFirst() {
    return Checks.found(pollFirst());
  }

  public E removeLast() {
    return Checks.found(pollLast());
  }

  public E remove() {
    return removeFirst();
  }

  public E pop() {
    return removeFirst();
  }

  public E peekFirst() {
    return (E) ring[head];
  }

  public E peekLast() {
    return (E) ring[slot(size - 1)];
  }

  public E peek() {
    return peekFirst();
  }

  public E getFirst() {
    return Checks.found(peekFirst());
  }

  public E getLast() {
    return Checks.found(peekLast());
  }

  public E element() {
    return getFirst();
  }

  public boolean removeFirstOccurrence(Object element) {
    return remove(element);
  }

  public boolean removeLastOccurrence(Object element) {
    return Elements.removeFirstEqual(descendingIterator(), element);
  }

  public void clear() {
    ring = new Object[FIRST_CAPACITY];
    head = 0;
    size = 0;
  }

  public Iterator<E> iterator() {
    return new Cursor(0, 1);
  }

  public Iterator<E> descendingIterator() {
    return new Cursor(size - 1, -1);
  }

  public ArrayDeque<E> clone() {
    ArrayDeque<E> copy = (ArrayDeque<E>) shallowClone();
    copy.ring = ring.clone();
    return copy;
  }

  private int slot(int index) {
    return (head + index) & (ring.length - 1);
  }

  /** Leaves the head where it is, so that an iterator's place stays valid. */
  private void grow() {
    int length = ring.length;
    ring = Arrays.copyOf(ring, 2 * length);
    System.arraycopy(ring, 0, ring, length, head);
    Arrays.fill(ring, 0, head, null);
  }

  /** As in Java, it notices a change only when it comes upon a free slot. */
  private final class Cursor implements Iterator<E> {
    private final int step;
    private int upcoming;
    private int remaining = size;
    private boolean canRemove;

    Cursor(int firstIndex, int step) {
      this.step = step;
      upcoming = head + firstIndex;
    }

    public boolean hasNext() {
      return remaining > 0;
    }

    public E next() {
      if (remaining == 0) throw new NoSuchElementException();
      Object element = ring[upcoming & (ring.length - 1)];
      if (element == null) throw new ConcurrentModificationException();
      upcoming += step;
      remaining--;
      canRemove = true;
      return (E) element;
    }

    /** Closes the gap with the elements already passed, so the rest keep their slots. */
    public void remove() {
      if (!canRemove) throw new IllegalStateException();
      canRemove = false;
      int mask = ring.length - 1;
      int end = step > 0 ? head : slot(size - 1);
      for (int gap = (upcoming - step) & mask; gap != end; gap = (gap - step) & mask) {
        ring[gap] = ring[(gap - step) & mask];
      }
      if (step > 0) pollFirst();
      else pollLast();
    }
  }
}
