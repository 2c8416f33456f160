package java.util;

import shufflelab.util.Checks;
import shufflelab.util.RedBlackTree;

/** What a TreeMap shares with its ranges and descending views: navigation, in terms of two ways to find a branch. */
abstract class TreeView<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
  abstract TreeMap<K, V> wholeTree();

  /** This view's first or last branch, or null. */
  abstract RedBlackTree.Branch<K, V> endBranch(boolean last);

  /** The nearest branch after or before a key in this view's order, or null. */
  abstract RedBlackTree.Branch<K, V> branchNear(K key, boolean after, boolean inclusive);

  abstract TreeRange<K, V> asRange();

  public K firstKey() {
    return Checks.found(endBranch(false)).key;
  }

  public K lastKey() {
    return Checks.found(endBranch(true)).key;
  }

  public Map.Entry<K, V> firstEntry() {
    return snapshot(endBranch(false));
  }

  public Map.Entry<K, V> lastEntry() {
    return snapshot(endBranch(true));
  }

  public Map.Entry<K, V> pollFirstEntry() {
    return poll(endBranch(false));
  }

  public Map.Entry<K, V> pollLastEntry() {
    return poll(endBranch(true));
  }

  public Map.Entry<K, V> lowerEntry(K key) {
    return snapshot(branchNear(key, false, false));
  }

  public Map.Entry<K, V> floorEntry(K key) {
    return snapshot(branchNear(key, false, true));
  }

  public Map.Entry<K, V> ceilingEntry(K key) {
    return snapshot(branchNear(key, true, true));
  }

  public Map.Entry<K, V> higherEntry(K key) {
    return snapshot(branchNear(key, true, false));
  }

  public K lowerKey(K key) {
    return keyOf(branchNear(key, false, false));
  }

  public K floorKey(K key) {
    return keyOf(branchNear(key, false, true));
  }

  public K ceilingKey(K key) {
    return keyOf(branchNear(key, true, true));
  }

  public K higherKey(K key) {
    return keyOf(branchNear(key, true, false));
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this);
  }

  public Set<K> keySet() {
    return navigableKeySet();
  }

  public NavigableSet<K> navigableKeySet() {
    return new TreeKeys<K>((TreeView<K, Object>) this);
  }

  public NavigableSet<K> descendingKeySet() {
    return descendingMap().navigableKeySet();
  }

  public NavigableMap<K, V> descendingMap() {
    return asRange().flipped();
  }

  public NavigableMap<K, V> subMap(K fromKey, boolean fromInclusive, K toKey, boolean toInclusive) {
    return asRange().narrowed(
        new TreeRange.Bound<K>(fromKey, fromInclusive), new TreeRange.Bound<K>(toKey, toInclusive));
  }

  public NavigableMap<K, V> headMap(K toKey, boolean inclusive) {
    return asRange().narrowed(null, new TreeRange.Bound<K>(toKey, inclusive));
  }

  public NavigableMap<K, V> tailMap(K fromKey, boolean inclusive) {
    return asRange().narrowed(new TreeRange.Bound<K>(fromKey, inclusive), null);
  }

  public SortedMap<K, V> subMap(K fromKey, K toKey) {
    return subMap(fromKey, true, toKey, false);
  }

  public SortedMap<K, V> headMap(K toKey) {
    return headMap(toKey, false);
  }

  public SortedMap<K, V> tailMap(K fromKey) {
    return tailMap(fromKey, true);
  }

  private Map.Entry<K, V> poll(RedBlackTree.Branch<K, V> branch) {
    Map.Entry<K, V> entry = snapshot(branch);
    if (branch != null) wholeTree().removeBranch(branch);
    return entry;
  }

  private Map.Entry<K, V> snapshot(RedBlackTree.Branch<K, V> branch) {
    return branch == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(branch.key, branch.value);
  }

  static <K> K keyOf(Map.Entry<K, ?> entry) {
    return entry == null ? null : entry.getKey();
  }

  /** Walks from a branch up to a fence, which is the first branch outside the view, or null. */
  static final class BranchIterator<K, V, T> extends NodeIterator<RedBlackTree.Branch<K, V>, T> {
    private final TreeMap<K, V> map;
    private final boolean ascending;
    private final RedBlackTree.Branch<K, V> fence;

    BranchIterator(TreeMap<K, V> map, int part, boolean ascending, RedBlackTree.Branch<K, V> first,
        RedBlackTree.Branch<K, V> fence) {
      super(map, part, first == fence ? null : first);
      this.map = map;
      this.ascending = ascending;
      this.fence = fence;
    }

    RedBlackTree.Branch<K, V> after(RedBlackTree.Branch<K, V> branch) {
      RedBlackTree.Branch<K, V> next = branch.neighbour(ascending);
      return next == fence ? null : next;
    }

    void discard(RedBlackTree.Branch<K, V> branch) {
      // Such a branch takes over its successor's entry.
      if (ascending && upcoming != null && branch.left != null && branch.right != null) upcoming = branch;
      map.removeBranch(branch);
    }
  }
}
