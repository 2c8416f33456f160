package java.util;

import java.io.Serializable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** The older form of HashMap, which refuses nulls and has an iteration order of its own. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
  private static final int DEFAULT_BUCKETS = 11;
  private static final float DEFAULT_LOAD = 0.75f;

  /** Properties puts another kind of map here. */
  Map<K, V> storage;

  public Hashtable() {
    this(DEFAULT_BUCKETS, DEFAULT_LOAD);
  }

  public Hashtable(int initialCapacity) {
    this(initialCapacity, DEFAULT_LOAD);
  }

  public Hashtable(int initialCapacity, float loadFactor) {
    if (initialCapacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + initialCapacity);
    if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
    storage = new BucketMap<K, V>(Math.max(initialCapacity, 1), loadFactor);
  }

  public Hashtable(Map<? extends K, ? extends V> other) {
    this(Math.max(2 * other.size(), DEFAULT_BUCKETS), DEFAULT_LOAD);
    putAll(other);
  }

  public int size() {
    return storage.size();
  }

  public boolean isEmpty() {
    return storage.isEmpty();
  }

  public boolean containsKey(Object key) {
    return storage.containsKey(key);
  }

  public boolean containsValue(Object value) {
    return contains(value);
  }

  public boolean contains(Object value) {
    return storage.containsValue(Objects.requireNonNull(value));
  }

  public V get(Object key) {
    return storage.get(key);
  }

  public V put(K key, V value) {
    return storage.put(key, value);
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    storage.putAll(other);
  }

  public V remove(Object key) {
    return storage.remove(key);
  }

  public void clear() {
    storage.clear();
  }

  public Set<K> keySet() {
    return storage.keySet();
  }

  public Collection<V> values() {
    return storage.values();
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return storage.entrySet();
  }

  public Enumeration<K> keys() {
    return Collections.enumeration(new ArrayList<K>(keySet()));
  }

  public Enumeration<V> elements() {
    return Collections.enumeration(new ArrayList<V>(values()));
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    storage.forEach(action);
  }

  public boolean equals(Object other) {
    return storage.equals(other);
  }

  public int hashCode() {
    return storage.hashCode();
  }

  public String toString() {
    return storage.toString();
  }

  public Object clone() {
    try {
      Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
      copy.storage =
          storage instanceof BucketMap ? ((BucketMap<K, V>) storage).copy() : new ConcurrentHashMap<K, V>(storage);
      return copy;
    } catch (CloneNotSupportedException notCloneable) {
      throw new IllegalStateException(notCloneable);
    }
  }
}
