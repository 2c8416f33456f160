package com.google.common.collect;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** A map from each key to one or more values. */
public interface Multimap<K, V> {
  int size();

  boolean isEmpty();

  boolean containsKey(Object key);

  boolean containsValue(Object value);

  boolean containsEntry(Object key, Object value);

  boolean put(K key, V value);

  boolean putAll(K key, Iterable<? extends V> values);

  boolean putAll(Multimap<? extends K, ? extends V> other);

  boolean remove(Object key, Object value);

  Collection<V> removeAll(Object key);

  Collection<V> replaceValues(K key, Iterable<? extends V> values);

  void clear();

  Collection<V> get(K key);

  Set<K> keySet();

  Multiset<K> keys();

  Collection<V> values();

  Collection<Map.Entry<K, V>> entries();

  Map<K, Collection<V>> asMap();

  default void forEach(BiConsumer<? super K, ? super V> action) {
    for (Map.Entry<K, V> entry : entries()) action.accept(entry.getKey(), entry.getValue());
  }
}
