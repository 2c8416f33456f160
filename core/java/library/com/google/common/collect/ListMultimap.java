package com.google.common.collect;

import java.util.List;

/** A multimap that keeps each key's values in order, repeats included. */
public interface ListMultimap<K, V> extends Multimap<K, V> {
  List<V> get(K key);

  List<V> removeAll(Object key);

  List<V> replaceValues(K key, Iterable<? extends V> values);
}
