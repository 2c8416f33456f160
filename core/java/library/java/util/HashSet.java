package java.util;

import java.io.Serializable;

/** A set in a hash table, with HashMap's iteration order. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
  /** A copy has room for at least this many elements. */
  private static final int MIN_COPY_SIZE = 12;

  /** Each element maps to the marker, which only has to differ from null. */
  static final String PRESENT = "";

  HashMap<E, Object> backingMap;

  public HashSet() {
    backingMap = new HashMap<E, Object>();
  }

  public HashSet(int initialCapacity) {
    backingMap = new HashMap<E, Object>(initialCapacity);
  }

  public HashSet(int initialCapacity, float loadFactor) {
    backingMap = new HashMap<E, Object>(initialCapacity, loadFactor);
  }

  public HashSet(Collection<? extends E> other) {
    backingMap = HashMap.<E, Object>newHashMap(Math.max(other.size(), MIN_COPY_SIZE));
    addAll(other);
  }

  HashSet(HashMap<E, Object> backingMap) {
    this.backingMap = backingMap;
  }

  public static <T> HashSet<T> newHashSet(int numElements) {
    return new HashSet<T>(HashMap.capacityFor(numElements, "elements"));
  }

  public int size() {
    return backingMap.size();
  }

  public boolean contains(Object element) {
    return backingMap.findNode(element) != null;
  }

  public boolean add(E element) {
    return backingMap.store(element, PRESENT, false) == null;
  }

  public boolean remove(Object element) {
    return backingMap.remove(element) != null;
  }

  public void clear() {
    backingMap.clear();
  }

  public Iterator<E> iterator() {
    return backingMap.<E>iterateOver(MapViews.KEYS);
  }

  public Object clone() {
    HashSet<E> copy = (HashSet<E>) shallowClone();
    copy.backingMap = (HashMap<E, Object>) backingMap.clone();
    return copy;
  }
}
