package java.util.concurrent;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BiFunction;

/**
 * ConcurrentHashMap's table, which gives each key the place that it has in Java 21.
 *
 * <p>Java turns a crowded bin into a tree, which changes where its keys go. Here such a bin is only flagged, so once
 * most of its keys have been removed, new ones may be placed otherwise than in Java.
 */
final class BinTable<K, V> {
  static final int DEFAULT_BINS = 16;
  private static final int MAX_BINS = 1 << 30;
  private static final int CROWDED = 8;
  private static final int MIN_BINS_FOR_TREES = 64;
  private static final int LONGEST_UNCROWDED_HALF = 6;

  private static final class Node<K, V> {
    final int hash;
    final K key;
    V value;
    Node<K, V> next;

    Node(int hash, K key, V value, Node<K, V> next) {
      this.hash = hash;
      this.key = key;
      this.value = value;
      this.next = next;
    }

    boolean holds(int hash, Object key) {
      return this.hash == hash && (this.key == key || key.equals(this.key));
    }
  }

  private final int firstLength;
  private Node<K, V>[] bins;
  private boolean[] isTree;
  private int size;

  BinTable(long wantedBins) {
    firstLength = powerOfTwo(wantedBins);
  }

  int size() {
    return size;
  }

  V get(Object key) {
    int hash = hashOf(key);
    if (bins == null) return null;
    Node<K, V> node = bins[hash & (bins.length - 1)];
    while (node != null && !node.holds(hash, key)) node = node.next;
    return node == null ? null : node.value;
  }

  V put(K key, V value) {
    int hash = hashOf(key);
    if (bins == null) allocate(firstLength);
    int index = hash & (bins.length - 1);
    Node<K, V> last = null;
    int passed = 0;
    V replaced = null;
    for (Node<K, V> node = bins[index]; node != null && replaced == null; node = node.next) {
      if (node.holds(hash, key)) replaced = node.value;
      last = node;
      passed++;
    }
    if (replaced != null) {
      last.value = value;
    } else if (last == null || isTree[index]) {
      bins[index] = new Node<K, V>(hash, key, value, bins[index]);
    } else {
      last.next = new Node<K, V>(hash, key, value, null);
    }
    if (passed >= CROWDED) relieve(index);
    if (replaced == null && ++size >= threshold()) grow();
    return replaced;
  }

  V remove(Object key) {
    int hash = hashOf(key);
    if (bins == null) return null;
    int index = hash & (bins.length - 1);
    Node<K, V> previous = null;
    for (Node<K, V> node = bins[index]; node != null; previous = node, node = node.next) {
      if (!node.holds(hash, key)) continue;
      if (previous == null) {
        bins[index] = node.next;
      } else {
        previous.next = node.next;
      }
      if (bins[index] == null) isTree[index] = false;
      size--;
      return node.value;
    }
    return null;
  }

  void clear() {
    if (bins == null) return;
    Arrays.fill(bins, null);
    Arrays.fill(isTree, false);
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
    } else {
      isTree[crowdedBin] = true;
    }
  }

  private void grow() {
    Node<K, V>[] old = bins;
    boolean[] wasTree = isTree;
    allocate(2 * old.length);
    for (int index = 0; index < old.length; index++) {
      if (wasTree[index]) {
        splitTree(old[index], index);
        splitTree(old[index], index + old.length);
      } else if (old[index] != null) {
        splitChain(old[index]);
      }
    }
  }

  /** The last nodes that share a bin move as they are. Those before are copied to the front, which reverses them. */
  private void splitChain(Node<K, V> head) {
    int mask = bins.length - 1;
    Node<K, V> tail = head;
    for (Node<K, V> node = head; node != null; node = node.next) {
      if ((node.hash & mask) != (tail.hash & mask)) tail = node;
    }
    bins[tail.hash & mask] = tail;
    for (Node<K, V> node = head; node != tail; node = node.next) {
      bins[node.hash & mask] = new Node<K, V>(node.hash, node.key, node.value, bins[node.hash & mask]);
    }
  }

  private void splitTree(Node<K, V> head, int half) {
    Node<K, V> last = null;
    int count = 0;
    for (Node<K, V> node = head; node != null; node = node.next) {
      if ((node.hash & (bins.length - 1)) != half) continue;
      Node<K, V> copy = new Node<K, V>(node.hash, node.key, node.value, null);
      if (last == null) {
        bins[half] = copy;
      } else {
        last.next = copy;
      }
      last = copy;
      count++;
    }
    isTree[half] = count > LONGEST_UNCROWDED_HALF;
  }

  private void allocate(int length) {
    bins = new Node[length];
    isTree = new boolean[length];
  }

  private int threshold() {
    return bins.length - bins.length / 4;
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
    private final Node<K, V>[] visited = bins;
    private int nextBin;
    private Node<K, V> next;
    private Node<K, V> returned;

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
