package java.util;

import java.io.Serializable;
import shufflelab.util.MapSet;

/** A set that iterates in the order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
  public LinkedHashSet() {
    super(new LinkedHashMap<E, Object>());
  }

  public LinkedHashSet(int initialCapacity) {
    super(new LinkedHashMap<E, Object>(initialCapacity));
  }

  public LinkedHashSet(int initialCapacity, float loadFactor) {
    super(new LinkedHashMap<E, Object>(initialCapacity, loadFactor));
  }

  public LinkedHashSet(Collection<? extends E> other) {
    this();
    addAll(other);
  }

  public static <T> LinkedHashSet<T> newLinkedHashSet(int numElements) {
    return new LinkedHashSet<T>(HashMap.capacityFor(numElements, "elements"));
  }

  public void addFirst(E element) {
    links().putFirst(element, PRESENT);
  }

  public void addLast(E element) {
    links().putLast(element, PRESENT);
  }

  public SequencedSet<E> reversed() {
    return new MapSet.Sequenced<E, Object>(links().reversed(), PRESENT);
  }

  private LinkedHashMap<E, Object> links() {
    return (LinkedHashMap<E, Object>) backingMap;
  }
}
