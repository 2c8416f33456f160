package java.util;

import java.util.function.BiConsumer;
import shufflelab.util.BinTree;
import shufflelab.util.HashNode;

/** Hashtable's storage: new keys go to a bucket's head, and iteration runs from the last bucket to the first. */
final class BucketMap<K, V> extends AbstractMap<K, V> {
  private final float loadFactor;
  private HashNode<K, V>[] buckets;
  private int size;

  BucketMap(int bucketCount, float loadFactor) {
    this.loadFactor = loadFactor;
    buckets = new HashNode[bucketCount];
  }

  public int size() {
    return size;
  }

  public V put(K key, V value) {
    Objects.requireNonNull(value);
    HashNode<K, V> present = lookUpEntry(key);
    if (present != null) return present.setValue(value);
    if (size >= (int) (buckets.length * loadFactor)) grow();
    addNew(key.hashCode(), key, value);
    return null;
  }

  public V remove(Object key) {
    HashNode<K, V> node = lookUpEntry(key);
    if (node == null) return null;
    unlink(node);
    return node.value;
  }

  public void clear() {
    Arrays.fill(buckets, null);
    size = 0;
    changeCount++;
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this);
  }

  /** Unlike the iterators, this starts at the first bucket. */
  public void forEach(BiConsumer<? super K, ? super V> action) {
    int expectedChanges = changeCount;
    for (HashNode<K, V> node : buckets) {
      for (; node != null; node = node.next) {
        action.accept(node.key, node.value);
        if (changeCount != expectedChanges) throw new ConcurrentModificationException();
      }
    }
  }

  BucketMap<K, V> copy() {
    BucketMap<K, V> copy = new BucketMap<K, V>(buckets.length, loadFactor);
    for (Map.Entry<K, V> entry : new ArrayList<Map.Entry<K, V>>(entrySet()).reversed()) {
      HashNode<K, V> node = (HashNode<K, V>) entry;
      copy.addNew(node.hash, node.key, node.value);
    }
    return copy;
  }

  HashNode<K, V> lookUpEntry(Object key) {
    int hash = key.hashCode();
    HashNode<K, V> node = buckets[bucketOf(hash)];
    while (node != null && !(node.hash == hash && node.key.equals(key))) node = node.next;
    return node;
  }

  <T> Iterator<T> iterateOver(int part) {
    return new NodeIterator<HashNode<K, V>, T>(this, part, chainBelow(buckets.length)) {
      HashNode<K, V> after(HashNode<K, V> node) {
        return node.next != null ? node.next : chainBelow(bucketOf(node.hash));
      }

      void discard(HashNode<K, V> node) {
        unlink(node);
      }
    };
  }

  private int bucketOf(int hash) {
    return (hash & Integer.MAX_VALUE) % buckets.length;
  }

  private HashNode<K, V> chainBelow(int bucket) {
    while (--bucket >= 0) {
      if (buckets[bucket] != null) return buckets[bucket];
    }
    return null;
  }

  private void addNew(int hash, K key, V value) {
    HashNode<K, V> node = new HashNode<K, V>();
    node.hash = hash;
    node.key = key;
    node.value = value;
    push(node);
    size++;
    changeCount++;
  }

  private void push(HashNode<K, V> node) {
    int bucket = bucketOf(node.hash);
    node.next = buckets[bucket];
    buckets[bucket] = node;
  }

  private void unlink(HashNode<K, V> node) {
    int bucket = bucketOf(node.hash);
    buckets[bucket] = BinTree.without(buckets[bucket], node);
    size--;
    changeCount++;
  }

  private void grow() {
    Object[] nodes = entrySet().toArray();
    buckets = new HashNode[2 * buckets.length + 1];
    for (Object node : nodes) push((HashNode<K, V>) node);
  }
}
