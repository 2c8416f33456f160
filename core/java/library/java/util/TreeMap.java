package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import shufflelab.util.Orders;
import shufflelab.util.RedBlackTree;

/**
 * A map in key order. The tree takes the shape that it has in Java, which shows when a comparator is inconsistent or
 * never answers 0.
 */
public class TreeMap<K, V> extends TreeView<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
  private final Comparator<? super K> order;
  private RedBlackTree<K, V> tree = new RedBlackTree<K, V>();
  private int size;
  /** Where the last failed descend ended, which is where its key belongs. */
  private RedBlackTree.Branch<K, V> vacancyParent;
  private boolean vacancyOnRight;

  public TreeMap() {
    order = null;
  }

  public TreeMap(Comparator<? super K> comparator) {
    order = comparator;
  }

  public TreeMap(Map<? extends K, ? extends V> other) {
    order = null;
    putAll(other);
  }

  public TreeMap(SortedMap<K, ? extends V> other) {
    order = other.comparator();
    fillInOrder(other.entrySet().iterator(), other.size(), null);
  }

  public Comparator<? super K> comparator() {
    return order;
  }

  public int size() {
    return size;
  }

  public V get(Object key) {
    RedBlackTree.Branch<K, V> branch = descend(key);
    return branch == null ? null : branch.value;
  }

  public V put(K key, V value) {
    RedBlackTree.Branch<K, V> branch = descend(key);
    if (branch != null) return branch.setValue(value);
    fillVacancy(key, value);
    return null;
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    if (size == 0 && other instanceof SortedMap<?, ?> sorted && Objects.equals(order, sorted.comparator())) {
      fillInOrder(other.entrySet().iterator(), other.size(), null);
    } else {
      super.putAll(other);
    }
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    RedBlackTree.Branch<K, V> branch = descend(key);
    if (branch != null && branch.value != null) return branch.value;
    return update(key, branch, false, (sameKey, absent) -> function.apply(sameKey));
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    RedBlackTree.Branch<K, V> branch = descend(key);
    return branch == null || branch.value == null ? null : update(key, branch, true, function);
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return update(key, descend(key), true, function);
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    if (value == null || function == null) throw new NullPointerException();
    return update(
        key, descend(key), true, (sameKey, present) -> present == null ? value : function.apply(present, value));
  }

  public V remove(Object key) {
    RedBlackTree.Branch<K, V> branch = descend(key);
    if (branch == null) return null;
    V removed = branch.value;
    removeBranch(branch);
    return removed;
  }

  public void clear() {
    tree = new RedBlackTree<K, V>();
    vacancyParent = null;
    size = 0;
    changeCount++;
  }

  public Object clone() {
    TreeMap<K, V> copy = (TreeMap<K, V>) shallowClone();
    copy.fillInOrder(entrySet().iterator(), size, null);
    return copy;
  }

  final Map.Entry<K, V> lookUpEntry(Object key) {
    return descend(key);
  }

  final <T> Iterator<T> iterateOver(int part) {
    return new TreeView.BranchIterator<K, V, T>(this, part, true, endBranch(false), null);
  }

  final TreeMap<K, V> wholeTree() {
    return this;
  }

  final TreeRange<K, V> asRange() {
    return new TreeRange<K, V>(this, null, null, false);
  }

  final RedBlackTree.Branch<K, V> endBranch(boolean last) {
    return tree.root == null ? null : tree.root.outermost(last);
  }

  final RedBlackTree.Branch<K, V> branchNear(K key, boolean after, boolean inclusive) {
    RedBlackTree.Branch<K, V> nearest = null;
    for (RedBlackTree.Branch<K, V> branch = tree.root; branch != null; ) {
      int sign = Orders.compare(order, key, branch.key);
      if (sign == 0 && inclusive) return branch;
      boolean fits = after ? sign < 0 : sign > 0;
      if (fits) nearest = branch;
      branch = branch.child(fits != after);
    }
    return nearest;
  }

  final void removeBranch(RedBlackTree.Branch<K, V> branch) {
    tree.detach(branch);
    size--;
    changeCount++;
  }

  /** Replaces the contents, without comparing. The items are entries, or else keys that all get `value`. */
  final void fillInOrder(Iterator<?> items, int count, V value) {
    int redDepth = 31 - Integer.numberOfLeadingZeros(count + 1);
    tree = new RedBlackTree<K, V>();
    tree.root = buildSubtree(items, count, redDepth, value);
    size = count;
    changeCount++;
  }

  private RedBlackTree.Branch<K, V> buildSubtree(Iterator<?> items, int count, int redDepth, V value) {
    if (count == 0) return null;
    RedBlackTree.Branch<K, V> branch = new RedBlackTree.Branch<K, V>();
    branch.red = redDepth == 0;
    branch.adopt(false, buildSubtree(items, (count - 1) / 2, redDepth - 1, value));
    Object item = items.next();
    branch.key = value != null ? (K) item : ((Map.Entry<K, V>) item).getKey();
    branch.value = value != null ? value : ((Map.Entry<K, V>) item).getValue();
    branch.adopt(true, buildSubtree(items, count / 2, redDepth - 1, value));
    return branch;
  }

  private RedBlackTree.Branch<K, V> descend(Object key) {
    Comparator<Object> comparator = (Comparator<Object>) order;
    if (comparator == null && key == null) throw new NullPointerException();
    Comparable<Object> comparable = comparator == null ? (Comparable<Object>) key : null;
    RedBlackTree.Branch<K, V> parent = null;
    int sign = 0;
    for (RedBlackTree.Branch<K, V> branch = tree.root; branch != null; branch = sign < 0 ? branch.left : branch.right) {
      sign = comparator == null ? comparable.compareTo(branch.key) : comparator.compare(key, branch.key);
      if (sign == 0) return branch;
      parent = branch;
    }
    vacancyParent = parent;
    vacancyOnRight = sign > 0;
    return null;
  }

  private void fillVacancy(K key, V value) {
    if (size == 0) Orders.compare(order, key, key); // Refuses an unfit first key.
    tree.attach(vacancyParent, vacancyOnRight, key, value);
    size++;
    changeCount++;
  }

  /** Ends compute and its kin, just after a descend that found `branch`. */
  private V update(K key, RedBlackTree.Branch<K, V> branch, boolean nullRemoves,
      BiFunction<? super K, ? super V, ? extends V> function) {
    RedBlackTree.Branch<K, V> parent = vacancyParent;
    boolean onRight = vacancyOnRight;
    int expectedChanges = changeCount;
    V value = function.apply(key, branch == null ? null : branch.value);
    if (changeCount != expectedChanges) throw new ConcurrentModificationException();
    if (branch != null) {
      if (value == null && nullRemoves) removeBranch(branch);
      else branch.value = value;
    } else if (value != null) {
      // The function may have looked up other keys.
      vacancyParent = parent;
      vacancyOnRight = onRight;
      fillVacancy(key, value);
    }
    return value;
  }
}
