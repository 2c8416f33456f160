package java.util;

/** The keys of a TreeMap or of a range of one. Only a TreeSet can add to them. */
class TreeKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
  TreeView<E, Object> map;

  TreeKeys(TreeView<E, Object> map) {
    this.map = map;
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

  NavigableSet<E> over(NavigableMap<E, Object> view) {
    return new TreeKeys<E>((TreeView<E, Object>) view);
  }
}
