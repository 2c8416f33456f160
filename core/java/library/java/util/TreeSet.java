package java.util;

import java.io.Serializable;

/** A set in order, kept as a TreeMap's keys. */
public class TreeSet<E> extends TreeKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
  public TreeSet() {
    super(new TreeMap<E, Object>());
  }

  public TreeSet(Comparator<? super E> comparator) {
    super(new TreeMap<E, Object>(comparator));
  }

  public TreeSet(Collection<? extends E> other) {
    this();
    addAll(other);
  }

  public TreeSet(SortedSet<E> other) {
    this(other.comparator());
    addAll(other);
  }

  private TreeSet(TreeView<E, Object> map) {
    super(map);
  }

  public boolean add(E element) {
    return map.put(element, HashSet.PRESENT) == null;
  }

  public boolean addAll(Collection<? extends E> other) {
    boolean isWholeAndEmpty = map instanceof TreeMap && map.isEmpty();
    if (isWholeAndEmpty && other instanceof SortedSet<?> sorted && Objects.equals(sorted.comparator(), comparator())) {
      map.wholeTree().fillInOrder(other.iterator(), other.size(), HashSet.PRESENT);
      return !map.isEmpty();
    }
    return super.addAll(other);
  }

  public Object clone() {
    TreeSet<E> copy = (TreeSet<E>) shallowClone();
    copy.map = new TreeMap<E, Object>(map);
    return copy;
  }

  NavigableSet<E> over(NavigableMap<E, Object> view) {
    return new TreeSet<E>((TreeView<E, Object>) view);
  }
}
