package com.google.common.collect;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Operations on multimaps. */
public final class Multimaps {
  private Multimaps() {}

  public static <K, V, M extends Multimap<K, V>> M invertFrom(Multimap<? extends V, ? extends K> source, M target) {
    source.forEach((value, key) -> target.put(key, value));
    return target;
  }

  public static <K, V> Map<K, List<V>> asMap(ListMultimap<K, V> multimap) {
    return (Map<K, List<V>>) (Map<K, ?>) multimap.asMap();
  }

  public static <K, V> Map<K, Set<V>> asMap(SetMultimap<K, V> multimap) {
    return (Map<K, Set<V>>) (Map<K, ?>) multimap.asMap();
  }
}
