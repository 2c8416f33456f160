package com.google.common.collect;

import com.google.common.base.Preconditions;
import com.google.common.primitives.Ints;
import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A multiset kept as a map of counts, which gives it its order. */
abstract class CountingMultiset<E> extends AbstractCollection<E> implements Multiset<E>, Serializable {
  /** A live entry. */
  static final class Tally<E> implements Multiset.Entry<E> {
    private final E element;
    private int count;

    Tally(E element, int count) {
      this.element = element;
      this.count = count;
    }

    public E getElement() {
      return element;
    }

    public int getCount() {
      return count;
    }

    public boolean equals(Object other) {
      return other instanceof Multiset.Entry<?> that && count == that.getCount()
          && Objects.equals(element, that.getElement());
    }

    public int hashCode() {
      return Objects.hashCode(element) ^ count;
    }

    public String toString() {
      return count == 1 ? String.valueOf(element) : element + " x " + count;
    }
  }

  final Map<E, Tally<E>> tallies;

  CountingMultiset(Map<E, Tally<E>> tallies) {
    this.tallies = tallies;
  }

  /** Sums the counts, as the views change them behind this class's back. */
  public int size() {
    long size = 0;
    for (Tally<E> tally : tallies.values()) size += tally.count;
    return Ints.saturatedCast(size);
  }

  public boolean isEmpty() {
    return tallies.isEmpty();
  }

  public boolean contains(Object element) {
    return count(element) > 0;
  }

  public int count(Object element) {
    Tally<E> tally = tallies.get(element);
    return tally == null ? 0 : tally.count;
  }

  public boolean add(E element) {
    add(element, 1);
    return true;
  }

  public int add(E element, int occurrences) {
    checkOccurrences(occurrences);
    Tally<E> tally = tallies.get(element);
    if (tally == null) return setCount(element, occurrences);
    int before = tally.count;
    long after = (long) before + occurrences;
    if (after > Integer.MAX_VALUE) throw new IllegalArgumentException("too many occurrences: " + after);
    tally.count = (int) after;
    return before;
  }

  public boolean remove(Object element) {
    return remove(element, 1) > 0;
  }

  public int remove(Object element, int occurrences) {
    checkOccurrences(occurrences);
    return setCount((E) element, Math.max(count(element) - occurrences, 0));
  }

  public int setCount(E element, int count) {
    Tally<E> tally = Sizes.check(count, "count") == 0 ? tallies.remove(element) : tallies.get(element);
    if (tally == null) {
      if (count > 0) tallies.put(element, new Tally<>(element, count));
      return 0;
    }
    int before = tally.count;
    tally.count = count;
    return before;
  }

  public boolean setCount(E element, int oldCount, int newCount) {
    if (count(element) != Sizes.check(oldCount, "oldCount")) return false;
    setCount(element, Sizes.check(newCount, "newCount"));
    return true;
  }

  public boolean removeAll(Collection<?> unwanted) {
    return tallies.keySet().removeIf(unwanted::contains);
  }

  public boolean retainAll(Collection<?> wanted) {
    return tallies.keySet().retainAll(wanted);
  }

  public void clear() {
    tallies.clear();
  }

  public Set<E> elementSet() {
    return tallies.keySet();
  }

  public Set<Multiset.Entry<E>> entrySet() {
    return Sets.asSet(Collections2.<Tally<E>, Multiset.Entry<E>>transform(tallies.values(), tally -> tally));
  }

  public Iterator<E> iterator() {
    Iterator<Tally<E>> remaining = tallies.values().iterator();
    return new Iterator<E>() {
      private Tally<E> current;
      private int repeatsLeft;
      private boolean canRemove;

      public boolean hasNext() {
        return repeatsLeft > 0 || remaining.hasNext();
      }

      public E next() {
        if (repeatsLeft == 0) {
          current = remaining.next();
          repeatsLeft = current.count;
        }
        repeatsLeft--;
        canRemove = true;
        return current.element;
      }

      public void remove() {
        Preconditions.checkState(canRemove, "no calls to next() since the last call to remove()");
        canRemove = false;
        if (--current.count == 0) remaining.remove();
      }
    };
  }

  public boolean equals(Object other) {
    return other instanceof Multiset<?> that
        && that.elementSet().size() == tallies.size()
        && tallies.values().stream().allMatch(tally -> that.count(tally.element) == tally.count);
  }

  public int hashCode() {
    return entrySet().hashCode();
  }

  public String toString() {
    return entrySet().toString();
  }

  private static void checkOccurrences(int occurrences) {
    if (occurrences < 0) throw new IllegalArgumentException("occurrences cannot be negative: " + occurrences);
  }
}
