package shufflelab.util;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A map view that refuses every change. */
public class ReadOnlyMap<K, V> implements Map<K, V>, Serializable {
  protected final Map<K, V> contents;

  public ReadOnlyMap(Map<? extends K, ? extends V> contents) {
    this.contents = (Map<K, V>) Objects.requireNonNull(contents);
  }

  public int size() {
    return contents.size();
  }

  public boolean isEmpty() {
    return contents.isEmpty();
  }

  public boolean containsKey(Object key) {
    return contents.containsKey(key);
  }

  public boolean containsValue(Object value) {
    return contents.containsValue(value);
  }

  public V get(Object key) {
    return contents.get(key);
  }

  public Set<K> keySet() {
    return new ReadOnlySet<K>(contents.keySet());
  }

  public Collection<V> values() {
    return new ReadOnlyCollection<V>(contents.values());
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new ReadOnlySet<Map.Entry<K, V>>(new Snapshots<K, V>(contents.entrySet()));
  }

  public boolean equals(Object other) {
    return contents.equals(other);
  }

  public int hashCode() {
    return contents.hashCode();
  }

  public String toString() {
    return contents.toString();
  }

  public V put(K key, V value) {
    throw new UnsupportedOperationException();
  }

  public V putIfAbsent(K key, V value) {
    throw new UnsupportedOperationException();
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    throw new UnsupportedOperationException();
  }

  public V remove(Object key) {
    throw new UnsupportedOperationException();
  }

  public boolean remove(Object key, Object value) {
    throw new UnsupportedOperationException();
  }

  public V replace(K key, V value) {
    throw new UnsupportedOperationException();
  }

  public boolean replace(K key, V oldValue, V newValue) {
    throw new UnsupportedOperationException();
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    throw new UnsupportedOperationException();
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    throw new UnsupportedOperationException();
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    throw new UnsupportedOperationException();
  }

  public void clear() {
    throw new UnsupportedOperationException();
  }

  /** The same for a sequenced map. */
  public static class Sequenced<K, V> extends ReadOnlyMap<K, V> implements SequencedMap<K, V> {
    public Sequenced(SequencedMap<? extends K, ? extends V> contents) {
      super(contents);
    }

    public SequencedMap<K, V> reversed() {
      return new Sequenced<K, V>(((SequencedMap<K, V>) contents).reversed());
    }
  }

  private static final class Snapshots<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Set<Map.Entry<K, V>> entries;

    Snapshots(Set<Map.Entry<K, V>> entries) {
      this.entries = entries;
    }

    public int size() {
      return entries.size();
    }

    public boolean contains(Object entry) {
      return entries.contains(entry);
    }

    public Iterator<Map.Entry<K, V>> iterator() {
      return Elements.<Map.Entry<K, V>, Map.Entry<K, V>>mapped(
          entries.iterator(), entry -> new AbstractMap.SimpleImmutableEntry<K, V>(entry));
    }
  }
}
