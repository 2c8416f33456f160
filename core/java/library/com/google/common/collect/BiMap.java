package com.google.common.collect;

import java.util.Map;
import java.util.Set;

/** A map whose values are unique too. */
public interface BiMap<K, V> extends Map<K, V> {
  V forcePut(K key, V value);

  Set<V> values();

  BiMap<V, K> inverse();
}
