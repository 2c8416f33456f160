package org.apache.hadoop.util;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A heap of bounded size that keeps its least element on top. */
public abstract class PriorityQueue<T> {
  private final List<T> heap = new ArrayList<>();
  private int maxSize;

  protected abstract boolean lessThan(Object a, Object b);

  protected final void initialize(int maxSize) {
    this.maxSize = maxSize;
    clear();
  }

  public final void put(T element) {
    if (size() == maxSize) throw new ArrayIndexOutOfBoundsException(maxSize + 1);
    heap.add(element);
    for (int at = size() - 1; at > 0 && lessThan(element, heap.get((at - 1) / 2)); at = (at - 1) / 2) {
      Collections.swap(heap, at, (at - 1) / 2);
    }
  }

  /** When full, takes the element in place of the least, unless it is less still. */
  public boolean insert(T element) {
    if (size() < maxSize) {
      put(element);
      return true;
    }
    if (heap.isEmpty() || lessThan(element, top())) return false;
    heap.set(0, element);
    adjustTop();
    return true;
  }

  public final T top() {
    return heap.isEmpty() ? null : heap.get(0);
  }

  public final T pop() {
    if (heap.isEmpty()) return null;
    Collections.swap(heap, 0, size() - 1);
    T least = heap.remove(size() - 1);
    adjustTop();
    return least;
  }

  public final void adjustTop() {
    for (int at = 0, child = 1; child < size(); at = child, child = 2 * at + 1) {
      if (child + 1 < size() && lessThan(heap.get(child + 1), heap.get(child))) child++;
      if (!lessThan(heap.get(child), heap.get(at))) return;
      Collections.swap(heap, at, child);
    }
  }

  public final int size() {
    return heap.size();
  }

  public final void clear() {
    heap.clear();
  }
}
