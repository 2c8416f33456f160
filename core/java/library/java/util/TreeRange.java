package java.util;

import shufflelab.util.Elements;
import shufflelab.util.Orders;
import shufflelab.util.RedBlackTree;

/** A live view of a TreeMap between two optional bounds, in either direction. */
final class TreeRange<K, V> extends TreeView<K, V> {
  static final class Bound<K> {
    final K key;
    final boolean inclusive;

    Bound(K key, boolean inclusive) {
      this.key = key;
      this.inclusive = inclusive;
    }
  }

  private final TreeMap<K, V> map;
  /** In the map's order, whatever the view's direction; null for an open end. */
  private final Bound<K> low;
  private final Bound<K> high;
  private final boolean descending;

  TreeRange(TreeMap<K, V> map, Bound<K> low, Bound<K> high, boolean descending) {
    this.map = map;
    this.low = low;
    this.high = high;
    this.descending = descending;
    if (low == null && high == null) return;
    // A lone bound is compared with itself, which refuses an unfit key.
    int sign = Orders.compare(map.comparator(), (low != null ? low : high).key, (high != null ? high : low).key);
    if (low != null && high != null && sign > 0) throw new IllegalArgumentException("fromKey > toKey");
  }

  public Comparator<? super K> comparator() {
    return descending ? Collections.reverseOrder(map.comparator()) : map.comparator();
  }

  public int size() {
    if (low == null && high == null) return map.size();
    int count = 0;
    for (Iterator<K> keys = this.<K>iterateOver(MapViews.KEYS); keys.hasNext(); keys.next()) count++;
    return count;
  }

  public boolean isEmpty() {
    return endBranch(false) == null;
  }

  public V put(K key, V value) {
    if (!covers(key)) throw new IllegalArgumentException("key out of range");
    return map.put(key, value);
  }

  public V remove(Object key) {
    return covers(key) ? map.remove(key) : null;
  }

  public void clear() {
    for (Iterator<K> keys = this.<K>iterateOver(MapViews.KEYS); keys.hasNext(); ) Elements.removeNext(keys);
  }

  Map.Entry<K, V> lookUpEntry(Object key) {
    return covers(key) ? map.lookUpEntry(key) : null;
  }

  <T> Iterator<T> iterateOver(int part) {
    Bound<K> end = descending ? low : high;
    RedBlackTree.Branch<K, V> first = endBranch(false);
    RedBlackTree.Branch<K, V> fence = end == null ? null : map.branchNear(end.key, !descending, !end.inclusive);
    return new TreeView.BranchIterator<K, V, T>(map, part, !descending, first, fence);
  }

  TreeMap<K, V> wholeTree() {
    return map;
  }

  TreeRange<K, V> asRange() {
    return this;
  }

  TreeRange<K, V> flipped() {
    return new TreeRange<K, V>(map, low, high, !descending);
  }

  /** The bounds are in this view's order; null keeps the present one. */
  TreeRange<K, V> narrowed(Bound<K> from, Bound<K> to) {
    if (from != null && !admits(from)) throw new IllegalArgumentException("fromKey out of range");
    if (to != null && !admits(to)) throw new IllegalArgumentException("toKey out of range");
    Bound<K> newLow = descending ? to : from;
    Bound<K> newHigh = descending ? from : to;
    return new TreeRange<K, V>(map, newLow != null ? newLow : low, newHigh != null ? newHigh : high, descending);
  }

  RedBlackTree.Branch<K, V> endBranch(boolean last) {
    boolean highest = last != descending;
    Bound<K> bound = highest ? high : low;
    return within(
        bound == null ? map.endBranch(highest) : map.branchNear(bound.key, !highest, bound.inclusive), !highest);
  }

  RedBlackTree.Branch<K, V> branchNear(K key, boolean after, boolean inclusive) {
    boolean upwards = after != descending;
    if (isBeyond(key, !upwards, false)) return endBranch(!after);
    return within(map.branchNear(key, upwards, inclusive), upwards);
  }

  private RedBlackTree.Branch<K, V> within(RedBlackTree.Branch<K, V> branch, boolean highSide) {
    return branch == null || isBeyond(branch.key, highSide, false) ? null : branch;
  }

  private boolean covers(Object key) {
    return !isBeyond(key, false, false) && !isBeyond(key, true, false);
  }

  private boolean admits(Bound<K> bound) {
    return !isBeyond(bound.key, false, !bound.inclusive) && !isBeyond(bound.key, true, !bound.inclusive);
  }

  private boolean isBeyond(Object key, boolean highSide, boolean mayTouch) {
    Bound<K> bound = highSide ? high : low;
    if (bound == null) return false;
    int sign = Orders.compare(map.comparator(), key, bound.key);
    return sign == 0 ? !bound.inclusive && !mayTouch : (sign > 0) == highSide;
  }
}
