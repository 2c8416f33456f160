package java.util;

import java.io.Serializable;
import shufflelab.util.BaseEntry;
import shufflelab.util.Elements;
import shufflelab.util.Frozen;

/** A map's methods, derived from entrySet(). */
public abstract class AbstractMap<K, V> implements Map<K, V> {
  /** Counts the changes of structure in the library's maps, so that their iterators notice them. */
  int changeCount;
  private Set<K> keys;
  private Collection<V> values;

  protected AbstractMap() {}

  public abstract Set<Map.Entry<K, V>> entrySet();

  public int size() {
    return entrySet().size();
  }

  public boolean isEmpty() {
    return size() == 0;
  }

  public boolean containsKey(Object key) {
    return lookUpEntry(key) != null;
  }

  public boolean containsValue(Object value) {
    return Elements.skipTo(iterateOver(MapViews.VALUES), value);
  }

  public V get(Object key) {
    Map.Entry<K, V> entry = lookUpEntry(key);
    return entry == null ? null : entry.getValue();
  }

  public V put(K key, V value) {
    throw new UnsupportedOperationException();
  }

  public V remove(Object key) {
    for (Iterator<Map.Entry<K, V>> entries = entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<K, V> entry = entries.next();
      if (Objects.equals(key, entry.getKey())) {
        V removed = entry.getValue();
        entries.remove();
        return removed;
      }
    }
    return null;
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    for (Map.Entry<K, V> entry : ((Map<K, V>) other).entrySet()) put(entry.getKey(), entry.getValue());
  }

  public void clear() {
    entrySet().clear();
  }

  public Set<K> keySet() {
    if (keys == null) keys = new MapViews.Keys<K>(this);
    return keys;
  }

  public Collection<V> values() {
    if (values == null) values = new MapViews.Values<V>(this);
    return values;
  }

  public boolean equals(Object other) {
    if (other == this) return true;
    if (!(other instanceof Map) || ((Map<?, ?>) other).size() != size()) return false;
    Map<?, ?> map = (Map<?, ?>) other;
    try {
      for (Map.Entry<K, V> entry : entrySet()) {
        Object theirs = map.get(entry.getKey());
        if (!Objects.equals(entry.getValue(), theirs) || theirs == null && !map.containsKey(entry.getKey())) {
          return false;
        }
      }
      return true;
    } catch (ClassCastException | NullPointerException unfitKey) {
      return false;
    }
  }

  public int hashCode() {
    int sum = 0;
    for (Map.Entry<K, V> entry : entrySet()) sum += entry.hashCode();
    return sum;
  }

  public String toString() {
    StringBuilder text = new StringBuilder("{");
    String separator = "";
    for (Map.Entry<K, V> entry : entrySet()) {
      text.append(separator).append(describe(entry.getKey())).append('=').append(describe(entry.getValue()));
      separator = ", ";
    }
    return text.append('}').toString();
  }

  protected Object clone() throws CloneNotSupportedException {
    return cloneWithoutViews();
  }

  final Object shallowClone() {
    try {
      return cloneWithoutViews();
    } catch (CloneNotSupportedException notCloneable) {
      throw new IllegalStateException(notCloneable);
    }
  }

  private Object cloneWithoutViews() throws CloneNotSupportedException {
    AbstractMap<K, V> copy = (AbstractMap<K, V>) super.clone();
    copy.keys = null;
    copy.values = null;
    return copy;
  }

  private String describe(Object part) {
    return part == this ? "(this Map)" : String.valueOf(part);
  }

  /** Finds a key's entry without counting as an access. The library's maps override this and iterateOver. */
  Map.Entry<K, V> lookUpEntry(Object key) {
    for (Map.Entry<K, V> entry : entrySet()) {
      if (Objects.equals(key, entry.getKey())) return entry;
    }
    return null;
  }

  /** Iterates over the keys, values or entries: see MapViews. */
  <T> Iterator<T> iterateOver(int part) {
    return MapViews.<T>project(entrySet().iterator(), part);
  }

  /** An entry that belongs to no map. */
  public static class SimpleEntry<K, V> extends BaseEntry<K, V> implements Map.Entry<K, V>, Serializable {
    private final K key;
    private V value;

    public SimpleEntry(K key, V value) {
      this.key = key;
      this.value = value;
    }

    public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
      this(entry.getKey(), entry.getValue());
    }

    public K getKey() {
      return key;
    }

    public V getValue() {
      return value;
    }

    public V setValue(V newValue) {
      V replaced = value;
      value = newValue;
      return replaced;
    }
  }

  /** An entry that belongs to no map and cannot change. */
  public static class SimpleImmutableEntry<K, V> extends Frozen.Pair<K, V> implements Map.Entry<K, V>, Serializable {
    public SimpleImmutableEntry(K key, V value) {
      super(key, value);
    }

    public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
      super(entry);
    }

    public V setValue(V value) {
      throw new UnsupportedOperationException();
    }
  }
}
