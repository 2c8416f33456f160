package java.util;

import java.io.Serializable;

/** A set in order, kept as a TreeMap's keys. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
  private TreeView<E, Object> map;
  /** False for the key set of a user's map, which has no value to give a new key. */
  private final boolean canAdd;

  public TreeSet() {
    this(new TreeMap<E, Object>(), true);
  }

  public TreeSet(Comparator<? super E> comparator) {
    this(new TreeMap<E, Object>(comparator), true);
  }

  public TreeSet(Collection<? extends E> other) {
    this();
    addAll(other);
  }

  public TreeSet(SortedSet<E> other) {
    this(other.comparator());
    addAll(other);
  }

  TreeSet(TreeView<E, Object> map, boolean canAdd) {
    this.map = map;
    this.canAdd = canAdd;
  }

  public Comparator<? super E> comparator() {
    return map.comparator();
  }

  public int size() {
    return map.size();
  }

  public boolean isEmpty() {
    return map.isEmpty();
  }

  public boolean contains(Object element) {
    return map.lookUpEntry(element) != null;
  }

  public boolean add(E element) {
    if (!canAdd) throw new UnsupportedOperationException();
    return map.put(element, HashSet.PRESENT) == null;
  }

  public boolean addAll(Collection<? extends E> other) {
    boolean isWholeAndEmpty = canAdd && map instanceof TreeMap && map.isEmpty();
    if (isWholeAndEmpty && other instanceof SortedSet<?> sorted && Objects.equals(sorted.comparator(), comparator())) {
      map.wholeTree().fillInOrder(other.iterator(), other.size(), HashSet.PRESENT);
      return !map.isEmpty();
    }
    return super.addAll(other);
  }

  public boolean remove(Object element) {
    int before = map.wholeTree().size();
    map.remove(element);
    return map.wholeTree().size() != before;
  }

  public void clear() {
    map.clear();
  }

  public Iterator<E> iterator() {
    return map.<E>iterateOver(MapViews.KEYS);
  }

  public Iterator<E> descendingIterator() {
    return descendingSet().iterator();
  }

  public E first() {
    return map.firstKey();
  }

  public E last() {
    return map.lastKey();
  }

  public E lower(E element) {
    return map.lowerKey(element);
  }

  public E floor(E element) {
    return map.floorKey(element);
  }

  public E ceiling(E element) {
    return map.ceilingKey(element);
  }

  public E higher(E element) {
    return map.higherKey(element);
  }

  public E pollFirst() {
    return TreeView.<E>keyOf(map.pollFirstEntry());
  }

  public E pollLast() {
    return TreeView.<E>keyOf(map.pollLastEntry());
  }

  public NavigableSet<E> descendingSet() {
    return over(map.descendingMap());
  }

  public NavigableSet<E> subSet(E fromElement, boolean fromInclusive, E toElement, boolean toInclusive) {
    return over(map.subMap(fromElement, fromInclusive, toElement, toInclusive));
  }

  public NavigableSet<E> headSet(E toElement, boolean inclusive) {
    return over(map.headMap(toElement, inclusive));
  }

  public NavigableSet<E> tailSet(E fromElement, boolean inclusive) {
    return over(map.tailMap(fromElement, inclusive));
  }

  public SortedSet<E> subSet(E fromElement, E toElement) {
    return subSet(fromElement, true, toElement, false);
  }

  public SortedSet<E> headSet(E toElement) {
    return headSet(toElement, false);
  }

  public SortedSet<E> tailSet(E fromElement) {
    return tailSet(fromElement, true);
  }

  public Object clone() {
    TreeSet<E> copy = (TreeSet<E>) shallowClone();
    copy.map = new TreeMap<E, Object>(map);
    return copy;
  }

  private NavigableSet<E> over(NavigableMap<E, Object> view) {
    return new TreeSet<E>((TreeView<E, Object>) view, canAdd);
  }
}
