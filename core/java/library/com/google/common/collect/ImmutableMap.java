package com.google.common.collect;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collector;
import shufflelab.util.ReadOnlyMap;

/** A map that never changes, holds no null and keeps the order in which it was given. */
public final class ImmutableMap<K, V> extends ReadOnlyMap<K, V> {
  private ImmutableMap(Map<K, V> owned) {
    super(owned);
  }

  public static <K, V> ImmutableMap<K, V> of() {
    return new Builder<K, V>().build();
  }

  public static <K, V> ImmutableMap<K, V> of(K k1, V v1) {
    return new Builder<K, V>().put(k1, v1).build();
  }

  public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2) {
    return new Builder<K, V>().put(k1, v1).put(k2, v2).build();
  }

  public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
    return new Builder<K, V>().put(k1, v1).put(k2, v2).put(k3, v3).build();
  }

  public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
    return new Builder<K, V>().put(k1, v1).put(k2, v2).put(k3, v3).put(k4, v4).build();
  }

  public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
    return new Builder<K, V>().put(k1, v1).put(k2, v2).put(k3, v3).put(k4, v4).put(k5, v5).build();
  }

  public static <K, V> ImmutableMap<K, V> copyOf(Map<? extends K, ? extends V> map) {
    return new Builder<K, V>().putAll(map).build();
  }

  public static <K, V> ImmutableMap<K, V> copyOf(Iterable<? extends Map.Entry<? extends K, ? extends V>> entries) {
    return new Builder<K, V>().putAll(entries).build();
  }

  public static <T, K, V> Collector<T, ?, ImmutableMap<K, V>> toImmutableMap(
      java.util.function.Function<? super T, ? extends K> keyOf,
      java.util.function.Function<? super T, ? extends V> valueOf) {
    return Collector.<T, Builder<K, V>, ImmutableMap<K, V>>of(
        Builder::new,
        (builder, element) -> builder.put(keyOf.apply(element), valueOf.apply(element)),
        (first, second) -> first.putAll(second.entries),
        Builder::build);
  }

  public static <K, V> Builder<K, V> builder() {
    return new Builder<>();
  }

  public ImmutableSet<K> keySet() {
    return new ImmutableSet<>(contents.keySet());
  }

  public ImmutableCollection<V> values() {
    return new ImmutableCollection<V>(contents.values()) {};
  }

  public ImmutableSet<Map.Entry<K, V>> entrySet() {
    return new ImmutableSet<>(super.entrySet());
  }

  /** Gathers entries; build() refuses a repeated key. */
  public static class Builder<K, V> {
    private final List<Map.Entry<K, V>> entries = new ArrayList<>();
    private Comparator<? super V> valueOrder;

    public Builder<K, V> put(K key, V value) {
      if (key == null) throw new NullPointerException("null key in entry: null=" + value);
      if (value == null) throw new NullPointerException("null value in entry: " + key + "=null");
      entries.add(Maps.immutableEntry(key, value));
      return this;
    }

    public Builder<K, V> put(Map.Entry<? extends K, ? extends V> entry) {
      return put(entry.getKey(), entry.getValue());
    }

    public Builder<K, V> putAll(Map<? extends K, ? extends V> map) {
      return putAll(map.entrySet());
    }

    public Builder<K, V> putAll(Iterable<? extends Map.Entry<? extends K, ? extends V>> added) {
      for (Map.Entry<? extends K, ? extends V> entry : added) put(entry);
      return this;
    }

    public Builder<K, V> orderEntriesByValue(Comparator<? super V> order) {
      valueOrder = order;
      return this;
    }

    public ImmutableMap<K, V> build() {
      if (valueOrder != null) entries.sort(Map.Entry.comparingByValue(valueOrder));
      Map<K, V> map = new LinkedHashMap<>();
      for (Map.Entry<K, V> entry : entries) {
        V earlier = map.put(entry.getKey(), entry.getValue());
        Preconditions.checkArgument(
            earlier == null, "Multiple entries with same key: %s and %s=%s", entry, entry.getKey(), earlier);
      }
      return new ImmutableMap<>(map);
    }
  }
}
