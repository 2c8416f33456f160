package com.google.common.collect;

import java.util.Map;
import java.util.Set;

/** A multimap without repeated entries. */
public interface SetMultimap<K, V> extends Multimap<K, V> {
  Set<V> get(K key);

  Set<V> removeAll(Object key);

  Set<V> replaceValues(K key, Iterable<? extends V> values);

  Set<Map.Entry<K, V>> entries();
}
