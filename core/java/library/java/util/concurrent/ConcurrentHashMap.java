package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import shufflelab.lang.Mutex;

/** A hash table that threads can share, without null keys or values. It iterates in Java 21's order. */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
  /** The keys of a map, as a set that can also add if it has a value to give them. */
  public static final class KeySetView<K, V> extends AbstractSet<K> implements Serializable {
    private final ConcurrentHashMap<K, V> map;
    private final V value;

    private KeySetView(ConcurrentHashMap<K, V> map, V value) {
      this.map = map;
      this.value = value;
    }

    public ConcurrentHashMap<K, V> getMap() {
      return map;
    }

    public V getMappedValue() {
      return value;
    }

    public int size() {
      return map.size();
    }

    public boolean contains(Object key) {
      return map.containsKey(key);
    }

    public boolean add(K key) {
      if (value == null) throw new UnsupportedOperationException();
      return map.putIfAbsent(key, value) == null;
    }

    public boolean remove(Object key) {
      return map.remove(key) != null;
    }

    public Iterator<K> iterator() {
      return map.table.<K>iterator((key, unused) -> key);
    }
  }

  private final class Entries extends AbstractSet<Map.Entry<K, V>> {
    public int size() {
      return table.size();
    }

    public Iterator<Map.Entry<K, V>> iterator() {
      return table.<Map.Entry<K, V>>iterator((key, value) -> new LiveEntry(key, value));
    }
  }

  private final class LiveEntry extends AbstractMap.SimpleEntry<K, V> {
    LiveEntry(K key, V value) {
      super(key, value);
    }

    public V setValue(V value) {
      put(getKey(), value);
      return super.setValue(value);
    }
  }

  private final BinTable<K, V> table;
  /** Held while a user's function runs, as that may sleep or wait. */
  private final Mutex computing = new Mutex();

  public ConcurrentHashMap() {
    table = new BinTable<K, V>(BinTable.DEFAULT_BINS);
  }

  public ConcurrentHashMap(int initialCapacity) {
    this(initialCapacity, 0.75f);
  }

  public ConcurrentHashMap(int initialCapacity, float loadFactor) {
    this(initialCapacity, loadFactor, 1);
  }

  public ConcurrentHashMap(int initialCapacity, float loadFactor, int concurrencyLevel) {
    if (!(loadFactor > 0) || initialCapacity < 0 || concurrencyLevel <= 0) throw new IllegalArgumentException();
    table = new BinTable<K, V>((long) (1.0 + Math.max(initialCapacity, concurrencyLevel) / loadFactor));
  }

  public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  public static <K> KeySetView<K, Boolean> newKeySet() {
    return new ConcurrentHashMap<K, Boolean>().keySet(Boolean.TRUE);
  }

  public static <K> KeySetView<K, Boolean> newKeySet(int initialCapacity) {
    return new ConcurrentHashMap<K, Boolean>(initialCapacity).keySet(Boolean.TRUE);
  }

  public int size() {
    return table.size();
  }

  public long mappingCount() {
    return table.size();
  }

  public V get(Object key) {
    return table.get(key);
  }

  public boolean containsKey(Object key) {
    return table.get(key) != null;
  }

  public boolean containsValue(Object value) {
    return super.containsValue(Objects.requireNonNull(value));
  }

  public boolean contains(Object value) {
    return containsValue(value);
  }

  public V put(K key, V value) {
    return table.put(key, Objects.requireNonNull(value));
  }

  public V putIfAbsent(K key, V value) {
    Objects.requireNonNull(value);
    V present = table.get(key);
    // Even when it changes nothing, a put may find its bin crowded.
    return table.put(key, present != null ? present : value);
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    table.makeRoomFor(other.size());
    for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) {
      table.put(entry.getKey(), Objects.requireNonNull(entry.getValue()));
    }
  }

  public V remove(Object key) {
    return table.remove(key);
  }

  public V replace(K key, V value) {
    return table.replace(key, Objects.requireNonNull(value));
  }

  public boolean replace(K key, V oldValue, V newValue) {
    return oldValue.equals(get(key)) && replace(key, newValue) != null;
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    forEach((key, value) -> replace(key, function.apply(key, value)));
  }

  public void clear() {
    table.clear();
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return update(key, function, true);
  }

  private V update(K key, BiFunction<? super K, ? super V, ? extends V> function, boolean relievesCrowding) {
    computing.lock(Thread.State.BLOCKED);
    try {
      V value = function.apply(key, table.get(key));
      if (value == null) {
        if (relievesCrowding) table.computeAway(key);
        else table.remove(key);
      } else {
        if (relievesCrowding) table.put(key, value);
        else table.replace(key, value);
      }
      return value;
    } finally {
      computing.unlock();
    }
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    V present = table.get(key);
    if (present != null) return table.put(key, present);
    return compute(key, (same, value) -> value != null ? value : function.apply(key));
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return update(key, (same, value) -> value == null ? null : function.apply(key, value), false);
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(value);
    Objects.requireNonNull(function);
    return compute(key, (same, present) -> present == null ? value : function.apply(present, value));
  }

  public KeySetView<K, V> keySet() {
    return new KeySetView<K, V>(this, null);
  }

  public KeySetView<K, V> keySet(V mappedValue) {
    return new KeySetView<K, V>(this, Objects.requireNonNull(mappedValue));
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new Entries();
  }

  public Enumeration<K> keys() {
    return Collections.enumeration(keySet());
  }

  public Enumeration<V> elements() {
    return Collections.enumeration(values());
  }
}
