package java.util.concurrent;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BiFunction;
import shufflelab.util.BinTree;
import shufflelab.util.HashNode;

/** ConcurrentHashMap's table, which gives each key the place that it has in Java 21. */
final class BinTable<K, V> {
  static final int DEFAULT_BINS = 16;
  private static final int MAX_BINS = 1 << 30;
  private static final int CROWDED = 8;
  private static final int MIN_BINS_FOR_TREES = 64;
  private static final int LONGEST_UNCROWDED_HALF = 6;

  private final int firstLength;
  private HashNode<K, V>[] bins;
  /** Search trees over the crowded bins. A tree's shape decides when its bin turns back into a plain chain. */
  private BinTree<K, V>[] trees;
  private int size;

  BinTable(long wantedBins) {
    firstLength = powerOfTwo(wantedBins);
  }

  int size() {
    return size;
  }

  V get(Object key) {
    HashNode<K, V> node = find(key);
    return node == null ? null : node.value;
  }

  V replace(K key, V value) {
    HashNode<K, V> node = find(key);
    return node == null ? null : node.setValue(value);
  }

  private HashNode<K, V> find(Object key) {
    int hash = hashOf(key);
    if (bins == null) return null;
    HashNode<K, V> node = bins[hash & (bins.length - 1)];
    while (node != null && !holds(node, hash, key)) node = node.next;
    return node;
  }

  V put(K key, V value) {
    int hash = hashOf(key);
    if (bins == null) allocate(firstLength);
    int index = hash & (bins.length - 1);
    HashNode<K, V> last = null;
    int passed = 0;
    V replaced = null;
    for (HashNode<K, V> node = bins[index]; node != null && replaced == null; node = node.next) {
      if (holds(node, hash, key)) replaced = node.value;
      last = node;
      passed++;
    }
    if (replaced != null) {
      last.value = value;
    } else if (last == null || trees[index] != null) {
      bins[index] = newNode(hash, key, value, bins[index]);
      if (trees[index] != null) trees[index].insert(bins[index]);
    } else {
      last.next = newNode(hash, key, value, null);
    }
    if (passed >= CROWDED) relieve(index);
    if (replaced == null && ++size >= threshold()) grow();
    return replaced;
  }

  V remove(Object key) {
    int hash = hashOf(key);
    if (bins == null) return null;
    int index = hash & (bins.length - 1);
    HashNode<K, V> previous = null;
    for (HashNode<K, V> node = bins[index]; node != null; previous = node, node = node.next) {
      if (!holds(node, hash, key)) continue;
      if (previous == null) {
        bins[index] = node.next;
      } else {
        previous.next = node.next;
      }
      if (trees[index] != null && trees[index].isSmall()) trees[index] = null;
      if (trees[index] != null) trees[index].remove(node);
      size--;
      return node.value;
    }
    return null;
  }

  /** Removes a key, if it is there, as compute does: a long walk to it counts as crowding. */
  void computeAway(Object key) {
    if (bins == null) allocate(firstLength);
    int hash = hashOf(key);
    int index = hash & (bins.length - 1);
    int passed = 0;
    for (HashNode<K, V> node = bins[index]; node != null && trees[index] == null; node = node.next) {
      passed++;
      if (holds(node, hash, key)) break;
    }
    remove(key);
    if (passed >= CROWDED) relieve(index);
  }

  void clear() {
    if (bins == null) return;
    Arrays.fill(bins, null);
    Arrays.fill(trees, null);
    size = 0;
  }

  void makeRoomFor(int count) {
    int wanted = powerOfTwo(count + count / 2 + 1L);
    if (bins == null) allocate(Math.max(firstLength, wanted));
    while (wanted > threshold()) grow();
  }

  /** It survives any change, and may or may not show it. */
  <T> Iterator<T> iterator(BiFunction<K, V, T> view) {
    return new Cursor<T>(view);
  }

  private void relieve(int crowdedBin) {
    if (bins.length < MIN_BINS_FOR_TREES) {
      makeRoomFor(2 * bins.length);
    } else if (trees[crowdedBin] == null) {
      trees[crowdedBin] = new BinTree<K, V>(bins[crowdedBin]);
    }
  }

  private void grow() {
    HashNode<K, V>[] old = bins;
    BinTree<K, V>[] oldTrees = trees;
    allocate(2 * old.length);
    for (int index = 0; index < old.length; index++) {
      if (oldTrees[index] != null && staysWhole(old[index])) {
        int half = old[index].hash & (bins.length - 1);
        bins[half] = old[index];
        trees[half] = oldTrees[index];
      } else if (oldTrees[index] != null) {
        splitTree(old[index], index);
        splitTree(old[index], index + old.length);
      } else if (old[index] != null) {
        splitChain(old[index]);
      }
    }
  }

  /** The last nodes that share a bin move as they are. Those before are copied to the front, which reverses them. */
  private void splitChain(HashNode<K, V> head) {
    int mask = bins.length - 1;
    HashNode<K, V> tail = head;
    for (HashNode<K, V> node = head; node != null; node = node.next) {
      if ((node.hash & mask) != (tail.hash & mask)) tail = node;
    }
    bins[tail.hash & mask] = tail;
    for (HashNode<K, V> node = head; node != tail; node = node.next) {
      bins[node.hash & mask] = newNode(node.hash, node.key, node.value, bins[node.hash & mask]);
    }
  }

  /** Whether a tree's nodes all go to one bin, and are enough to remain a tree. */
  private boolean staysWhole(HashNode<K, V> head) {
    int count = 0;
    for (HashNode<K, V> node = head; node != null; node = node.next, count++) {
      if (((node.hash ^ head.hash) & (bins.length - 1)) != 0) return false;
    }
    return count > LONGEST_UNCROWDED_HALF;
  }

  private void splitTree(HashNode<K, V> head, int half) {
    HashNode<K, V> last = null;
    int count = 0;
    for (HashNode<K, V> node = head; node != null; node = node.next) {
      if ((node.hash & (bins.length - 1)) != half) continue;
      HashNode<K, V> copy = newNode(node.hash, node.key, node.value, null);
      if (last == null) {
        bins[half] = copy;
      } else {
        last.next = copy;
      }
      last = copy;
      count++;
    }
    if (count > LONGEST_UNCROWDED_HALF) trees[half] = new BinTree<K, V>(bins[half]);
  }

  private void allocate(int length) {
    bins = new HashNode[length];
    trees = new BinTree[length];
  }

  private int threshold() {
    return bins.length - bins.length / 4;
  }

  private HashNode<K, V> newNode(int hash, K key, V value, HashNode<K, V> next) {
    HashNode<K, V> node = new HashNode<K, V>();
    node.hash = hash;
    node.key = key;
    node.value = value;
    node.next = next;
    return node;
  }

  private static boolean holds(HashNode<?, ?> node, int hash, Object key) {
    return node.hash == hash && (node.key == key || key.equals(node.key));
  }

  private static int hashOf(Object key) {
    int hash = key.hashCode();
    return hash ^ hash >>> 16;
  }

  private static int powerOfTwo(long atLeast) {
    int power = 1;
    while (power < atLeast && power < MAX_BINS) power *= 2;
    return power;
  }

  private final class Cursor<T> implements Iterator<T> {
    private final BiFunction<K, V, T> view;
    private final HashNode<K, V>[] visited = bins;
    private int nextBin;
    private HashNode<K, V> next;
    private HashNode<K, V> returned;

    Cursor(BiFunction<K, V, T> view) {
      this.view = view;
      skipEmptyBins();
    }

    public boolean hasNext() {
      return next != null;
    }

    public T next() {
      if (next == null) throw new NoSuchElementException();
      returned = next;
      next = next.next;
      skipEmptyBins();
      return view.apply(returned.key, returned.value);
    }

    public void remove() {
      if (returned == null) throw new IllegalStateException();
      BinTable.this.remove(returned.key);
      returned = null;
    }

    private void skipEmptyBins() {
      while (next == null && visited != null && nextBin < visited.length) next = visited[nextBin++];
    }
  }
}
