package com.google.common.collect;

import com.google.common.base.Function;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A two-way map in the order in which its keys came. Entries can be changed only through the map's own methods. */
public final class HashBiMap<K, V> extends AbstractMap<K, V> implements BiMap<K, V>, Serializable {
  /** A pair that both directions share; each reads the key at its own side. */
  private static final class Link {
    final Object[] ends = new Object[2];
  }

  private final Set<Link> links;
  private final Map<Object, Link> byKey = new HashMap<>();
  private final int side;
  private final HashBiMap<V, K> inverse;

  private HashBiMap(HashBiMap<V, K> forward) {
    links = forward == null ? new LinkedHashSet<>() : forward.links;
    side = forward == null ? 0 : 1;
    inverse = forward == null ? new HashBiMap<V, K>(this) : forward;
  }

  public static <K, V> HashBiMap<K, V> create() {
    return new HashBiMap<K, V>(null);
  }

  public static <K, V> HashBiMap<K, V> create(int expectedSize) {
    Sizes.check(expectedSize, "expectedSize");
    return create();
  }

  public static <K, V> HashBiMap<K, V> create(Map<? extends K, ? extends V> other) {
    HashBiMap<K, V> copy = create();
    copy.putAll(other);
    return copy;
  }

  public BiMap<V, K> inverse() {
    return inverse;
  }

  public boolean containsKey(Object key) {
    return byKey.containsKey(key);
  }

  public V get(Object key) {
    Link link = byKey.get(key);
    return link == null ? null : (V) link.ends[1 - side];
  }

  public V put(K key, V value) {
    Link taken = inverse.byKey.get(value);
    if (taken != null && taken != byKey.get(key)) {
      throw new IllegalArgumentException((side == 0 ? "value" : "key") + " already present: " + value);
    }
    V replaced = get(key);
    Link link = byKey.computeIfAbsent(key, absent -> new Link());
    if (!links.add(link)) inverse.byKey.remove(replaced);
    link.ends[side] = key;
    link.ends[1 - side] = value;
    inverse.byKey.put(value, link);
    return replaced;
  }

  public V forcePut(K key, V value) {
    if (inverse.byKey.get(value) != byKey.get(key)) inverse.remove(value);
    return put(key, value);
  }

  public V remove(Object key) {
    V removed = get(key);
    if (links.remove(byKey.remove(key))) inverse.byKey.remove(removed);
    return removed;
  }

  public void clear() {
    links.clear();
    byKey.clear();
    inverse.byKey.clear();
  }

  public Set<V> values() {
    return inverse.keySet();
  }

  public Set<Map.Entry<K, V>> entrySet() {
    Function<Link, Map.Entry<K, V>> read = link -> Maps.immutableEntry((K) link.ends[side], (V) link.ends[1 - side]);
    return Sets.asSet(Collections2.transform(Collections.unmodifiableSet(links), read));
  }
}
