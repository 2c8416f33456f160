package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import shufflelab.util.BinTree;
import shufflelab.util.HashNode;

/**
 * A hash table. Its iteration order shows in jobs' output, so each key gets the place that it has in Java 21: the same
 * bin, the same end of that bin, and growth at the same moments.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
  private static final int DEFAULT_BINS = 16;
  private static final int MAX_BINS = 1 << 30;
  private static final float DEFAULT_LOAD = 0.75f;
  /** A chain this long counts as crowded. */
  private static final int CROWDED = 8;
  /** A smaller table answers crowding by growing. */
  private static final int MIN_BINS_FOR_TREES = 64;

  /** Null until the first insertion. */
  private HashNode<K, V>[] bins;
  /** Search trees over the crowded bins' chains; null until there is one. */
  private BinTree<K, V>[] trees;
  private int size;
  /** The size above which the table grows; before there is one, its wanted length or 0. */
  private int growAbove;
  private final float loadFactor;
  /** Whether to call nodeAccessed. */
  boolean tracksAccess;

  public HashMap() {
    loadFactor = DEFAULT_LOAD;
  }

  public HashMap(int initialCapacity) {
    this(initialCapacity, DEFAULT_LOAD);
  }

  public HashMap(int initialCapacity, float loadFactor) {
    if (initialCapacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + initialCapacity);
    if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
    this.loadFactor = loadFactor;
    growAbove = binsFor(initialCapacity);
  }

  public HashMap(Map<? extends K, ? extends V> other) {
    this();
    copyFrom(other);
  }

  public static <K, V> HashMap<K, V> newHashMap(int numMappings) {
    return new HashMap<K, V>(capacityFor(numMappings, "mappings"));
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean containsKey(Object key) {
    return findNode(key) != null;
  }

  public V get(Object key) {
    HashNode<K, V> node = findNode(key);
    if (node == null) return null;
    if (tracksAccess) nodeAccessed(node);
    return node.value;
  }

  public V getOrDefault(Object key, V defaultValue) {
    HashNode<K, V> node = findNode(key);
    if (node == null) return defaultValue;
    if (tracksAccess) nodeAccessed(node);
    return node.value;
  }

  public V put(K key, V value) {
    return store(key, value, true);
  }

  public V putIfAbsent(K key, V value) {
    return store(key, value, false);
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    copyFrom(other);
  }

  public V remove(Object key) {
    HashNode<K, V> node = findNode(key);
    if (node == null) return null;
    unlink(node, true);
    return node.value;
  }

  public boolean remove(Object key, Object value) {
    HashNode<K, V> node = findNode(key);
    if (node == null || !Objects.equals(value, node.value)) return false;
    unlink(node, true);
    return true;
  }

  public V replace(K key, V value) {
    HashNode<K, V> node = findNode(key);
    if (node == null) return null;
    if (tracksAccess) nodeAccessed(node);
    return node.setValue(value);
  }

  public boolean replace(K key, V oldValue, V newValue) {
    HashNode<K, V> node = findNode(key);
    if (node == null || !Objects.equals(node.value, oldValue)) return false;
    if (tracksAccess) nodeAccessed(node);
    node.value = newValue;
    return true;
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    if (function == null) throw new NullPointerException();
    if (bins == null || size > growAbove) grow();
    HashNode<K, V> node = findNode(key);
    if (node != null && node.value != null) {
      if (tracksAccess) nodeAccessed(node);
      return node.value;
    }
    int expectedChanges = changeCount;
    V value = function.apply(key);
    return settle(key, value == null ? null : node, value, expectedChanges);
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    if (function == null) throw new NullPointerException();
    HashNode<K, V> node = findNode(key);
    if (node == null || node.value == null) return null;
    int expectedChanges = changeCount;
    return settle(key, node, function.apply(key, node.value), expectedChanges);
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    if (function == null) throw new NullPointerException();
    if (bins == null || size > growAbove) grow();
    HashNode<K, V> node = findNode(key);
    int expectedChanges = changeCount;
    return settle(key, node, function.apply(key, node == null ? null : node.value), expectedChanges);
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    if (value == null || function == null) throw new NullPointerException();
    if (bins == null || size > growAbove) grow();
    HashNode<K, V> node = findNode(key);
    int expectedChanges = changeCount;
    if (node != null && node.value != null) value = function.apply(node.value, value);
    return settle(key, node, value, expectedChanges);
  }

  public void clear() {
    if (size > 0) Arrays.fill(bins, null);
    trees = null;
    size = 0;
    changeCount++;
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this);
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    int expectedChanges = changeCount;
    for (Iterator<HashNode<K, V>> nodes = this.<HashNode<K, V>>iterateOver(MapViews.ENTRIES); nodes.hasNext(); ) {
      HashNode<K, V> node = nodes.next();
      action.accept(node.key, node.value);
    }
    if (changeCount != expectedChanges) throw new ConcurrentModificationException();
  }

  public Object clone() {
    HashMap<K, V> copy = (HashMap<K, V>) shallowClone();
    copy.size = 0;
    copy.bins = null;
    copy.trees = null;
    copy.growAbove = 0;
    copy.nodesForgotten();
    copy.copyFrom(this);
    return copy;
  }

  // What LinkedHashMap overrides to keep its order.

  HashNode<K, V> createNode() {
    return new HashNode<K, V>();
  }

  void nodeAccessed(HashNode<K, V> node) {}

  void nodeAdded() {}

  void nodeRemoved(HashNode<K, V> node) {}

  void nodesForgotten() {}

  <T> Iterator<T> iterateOver(int part) {
    return new BinIterator<K, V, T>(this, part);
  }

  final Map.Entry<K, V> lookUpEntry(Object key) {
    return findNode(key);
  }

  final HashNode<K, V> findNode(Object key) {
    HashNode<K, V>[] table = bins;
    if (table == null) return null;
    int hash = key == null ? 0 : key.hashCode();
    hash ^= hash >>> 16;
    int index = hash & (table.length - 1);
    if (trees != null && trees[index] != null) return trees[index].find(hash, key);
    for (HashNode<K, V> node = table[index]; node != null; node = node.next) {
      if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
    }
    return null;
  }

  /** A new key goes to the end of its chain, and the table grows afterwards. */
  final V store(K key, V value, boolean overwrite) {
    if (bins == null) grow();
    int hash = key == null ? 0 : key.hashCode();
    hash ^= hash >>> 16;
    int index = hash & (bins.length - 1);
    BinTree<K, V> tree = trees == null ? null : trees[index];
    HashNode<K, V> node = tree == null ? bins[index] : tree.find(hash, key);
    HashNode<K, V> last = null;
    int length = 0;
    for (; node != null; node = node.next) {
      if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
        V present = node.value;
        if (overwrite || present == null) node.value = value;
        if (tracksAccess) nodeAccessed(node);
        return present;
      }
      last = node;
      length++;
    }
    link(hash, key, value, last);
    if (length >= CROWDED) relieve(index);
    if (size > growAbove) grow();
    nodeAdded();
    return null;
  }

  /** Ends compute and its kin. Here a new key goes to the head of its chain, and the table grew beforehand. */
  private V settle(K key, HashNode<K, V> node, V value, int expectedChanges) {
    if (changeCount != expectedChanges) throw new ConcurrentModificationException();
    if (node == null) {
      if (value != null) addAtHead(key, value);
    } else if (value == null) {
      unlink(node, true);
    } else {
      node.value = value;
      if (tracksAccess) nodeAccessed(node);
    }
    return value;
  }

  private void addAtHead(K key, V value) {
    int hash = key == null ? 0 : key.hashCode();
    hash ^= hash >>> 16;
    int index = hash & (bins.length - 1);
    link(hash, key, value, null);
    if ((trees == null || trees[index] == null) && hasAtLeast(bins[index], CROWDED)) relieve(index);
    nodeAdded();
  }

  /** Adds a node after `previous`, or at the head; in a bin with a tree, where the tree says. */
  private void link(int hash, K key, V value, HashNode<K, V> previous) {
    HashNode<K, V> node = createNode();
    node.hash = hash;
    node.key = key;
    node.value = value;
    int index = hash & (bins.length - 1);
    if (trees != null && trees[index] != null) {
      bins[index] = trees[index].add(node, bins[index]);
    } else if (previous == null) {
      node.next = bins[index];
      bins[index] = node;
    } else {
      previous.next = node;
    }
    size++;
    changeCount++;
  }

  /** An iterator passes false for mayReorder, as it is in the middle of the chain. */
  final void unlink(HashNode<K, V> node, boolean mayReorder) {
    int index = node.hash & (bins.length - 1);
    bins[index] = BinTree.without(bins[index], node);
    BinTree<K, V> tree = trees == null ? null : trees[index];
    if (tree != null) {
      if (bins[index] == null || mayReorder && tree.isSmall()) {
        trees[index] = null;
      } else {
        tree.remove(node);
        if (mayReorder) bins[index] = tree.rootFirst(bins[index]);
      }
    }
    size--;
    changeCount++;
    nodeRemoved(node);
  }

  private void relieve(int crowdedBin) {
    if (bins.length < MIN_BINS_FOR_TREES) grow();
    else plantTree(crowdedBin, new BinTree<K, V>(bins[crowdedBin]));
  }

  private void plantTree(int index, BinTree<K, V> tree) {
    if (trees == null) trees = new BinTree[bins.length];
    trees[index] = tree;
    bins[index] = tree.rootFirst(bins[index]);
  }

  private void grow() {
    HashNode<K, V>[] old = bins;
    int length = old != null ? 2 * old.length : growAbove > 0 ? growAbove : DEFAULT_BINS;
    bins = new HashNode[length];
    boolean doubles = old != null && old.length >= DEFAULT_BINS && growAbove > 0;
    growAbove = doubles ? 2 * growAbove : (int) (length * loadFactor);
    if (old == null) return;

    BinTree<K, V>[] oldTrees = trees;
    trees = null;
    for (int index = 0; index < old.length; index++) {
      if (old[index] == null) continue;
      split(old[index], index, old.length);
      if (oldTrees != null && oldTrees[index] != null) {
        replant(oldTrees[index], index, index + old.length);
        replant(oldTrees[index], index + old.length, index);
      }
    }
  }

  /** Deals a chain out to bins index and index + newBit, keeping its order. */
  private void split(HashNode<K, V> node, int index, int newBit) {
    HashNode<K, V> lowEnd = null;
    HashNode<K, V> highEnd = null;
    for (; node != null; node = node.next) {
      if ((node.hash & newBit) == 0) {
        if (lowEnd == null) bins[index] = node;
        else lowEnd.next = node;
        lowEnd = node;
      } else {
        if (highEnd == null) bins[index + newBit] = node;
        else highEnd.next = node;
        highEnd = node;
      }
    }
    if (lowEnd != null) lowEnd.next = null;
    if (highEnd != null) highEnd.next = null;
  }

  /** After a split, a half that is still long gets a tree: the old one if it has all the nodes. */
  private void replant(BinTree<K, V> oldTree, int half, int otherHalf) {
    if (!hasAtLeast(bins[half], CROWDED - 1)) return;
    HashNode<K, V> head = bins[half];
    if (bins[otherHalf] != null) {
      plantTree(half, new BinTree<K, V>(head));
    } else {
      if (trees == null) trees = new BinTree[bins.length];
      trees[half] = oldTree;
    }
  }

  final void copyFrom(Map<? extends K, ? extends V> other) {
    int count = other.size();
    if (count == 0) return;
    if (bins == null) {
      int capacity = (int) Math.ceil(count / (double) loadFactor);
      if (capacity > growAbove) growAbove = binsFor(capacity);
    } else {
      while (count > growAbove) grow();
    }
    for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) store(entry.getKey(), entry.getValue(), true);
  }

  /** The capacity that holds this many keys without growing. */
  static int capacityFor(int count, String noun) {
    if (count < 0) throw new IllegalArgumentException("Negative number of " + noun + ": " + count);
    return (int) Math.ceil(count / (double) DEFAULT_LOAD);
  }

  private static int binsFor(int capacity) {
    int length = 1;
    while (length < capacity && length < MAX_BINS) length *= 2;
    return length;
  }

  private static boolean hasAtLeast(HashNode<?, ?> chain, int count) {
    for (; chain != null && count > 0; chain = chain.next) count--;
    return count == 0;
  }

  private static final class BinIterator<K, V, T> extends NodeIterator<HashNode<K, V>, T> {
    private final HashMap<K, V> map;

    BinIterator(HashMap<K, V> map, int part) {
      super(map, part, null);
      this.map = map;
      for (int index = 0; upcoming == null && map.size > 0; index++) upcoming = map.bins[index];
    }

    HashNode<K, V> after(HashNode<K, V> node) {
      HashNode<K, V> next = node.next;
      if (next != null) return next;
      HashNode<K, V>[] table = map.bins;
      int last = table.length - 1;
      for (int index = node.hash & last; next == null && index < last; ) next = table[++index];
      return next;
    }

    void discard(HashNode<K, V> node) {
      map.unlink(node, false);
    }
  }
}
