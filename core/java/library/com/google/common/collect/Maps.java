package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Preconditions;
import com.google.common.base.Predicate;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Makes maps and views of them. */
public final class Maps {
  private Maps() {}

  public static <K, V> HashMap<K, V> newHashMap() {
    return new HashMap<>();
  }

  public static <K, V> HashMap<K, V> newHashMap(Map<? extends K, ? extends V> other) {
    return new HashMap<>(other);
  }

  public static <K, V> HashMap<K, V> newHashMapWithExpectedSize(int size) {
    return new HashMap<>(Sizes.capacityFor(size));
  }

  public static <K, V> LinkedHashMap<K, V> newLinkedHashMap() {
    return new LinkedHashMap<>();
  }

  public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(Map<? extends K, ? extends V> other) {
    return new LinkedHashMap<>(other);
  }

  public static <K, V> LinkedHashMap<K, V> newLinkedHashMapWithExpectedSize(int size) {
    return new LinkedHashMap<>(Sizes.capacityFor(size));
  }

  public static <K, V> ConcurrentMap<K, V> newConcurrentMap() {
    return new ConcurrentHashMap<>();
  }

  public static <K extends Comparable, V> TreeMap<K, V> newTreeMap() {
    return new TreeMap<>();
  }

  public static <K, V> TreeMap<K, V> newTreeMap(SortedMap<K, ? extends V> other) {
    return new TreeMap<>(other);
  }

  public static <C, K extends C, V> TreeMap<K, V> newTreeMap(Comparator<C> order) {
    return new TreeMap<>(order);
  }

  public static <K extends Enum<K>, V> EnumMap<K, V> newEnumMap(Class<K> type) {
    return new EnumMap<>(type);
  }

  public static <K, V> IdentityHashMap<K, V> newIdentityHashMap() {
    return new IdentityHashMap<>();
  }

  public static <K, V> Map.Entry<K, V> immutableEntry(K key, V value) {
    return new AbstractMap.SimpleImmutableEntry<>(key, value);
  }

  public static <K, V> ImmutableMap<K, V> toMap(Iterable<K> keys, Function<? super K, V> valueOf) {
    Map<K, V> map = new LinkedHashMap<>();
    for (K key : keys) map.put(key, valueOf.apply(key));
    return ImmutableMap.copyOf(map);
  }

  public static <K, V> ImmutableMap<K, V> uniqueIndex(Iterable<V> values, Function<? super V, K> keyOf) {
    ImmutableMap.Builder<K, V> index = ImmutableMap.builder();
    for (V value : values) index.put(keyOf.apply(value), value);
    try {
      return index.build();
    } catch (IllegalArgumentException duplicate) {
      throw new IllegalArgumentException(
          duplicate.getMessage() + ". To index multiple values under a key, use Multimaps.index.");
    }
  }

  public static ImmutableMap<String, String> fromProperties(Properties properties) {
    return toMap((List<String>) Collections.list(properties.propertyNames()), properties::getProperty);
  }

  public static <K, V1, V2> Map<K, V2> transformValues(Map<K, V1> source, Function<? super V1, V2> function) {
    return transformEntries(source, (key, value) -> function.apply(value));
  }

  public static <K, V1, V2> Map<K, V2> transformEntries(
      Map<K, V1> source, EntryTransformer<? super K, ? super V1, V2> transformer) {
    return new TransformedMap<>(source, transformer);
  }

  public static <K, V> Map<K, V> filterKeys(Map<K, V> source, Predicate<? super K> predicate) {
    return filterEntries(source, entry -> predicate.apply(entry.getKey()));
  }

  public static <K, V> Map<K, V> filterValues(Map<K, V> source, Predicate<? super V> predicate) {
    return filterEntries(source, entry -> predicate.apply(entry.getValue()));
  }

  public static <K, V> Map<K, V> filterEntries(Map<K, V> source, Predicate<? super Map.Entry<K, V>> predicate) {
    return new AbstractMap<K, V>() {
      public Set<Map.Entry<K, V>> entrySet() {
        return Sets.filter(source.entrySet(), predicate);
      }

      public boolean containsKey(Object key) {
        return source.containsKey(key) && predicate.apply(immutableEntry((K) key, source.get(key)));
      }

      public V get(Object key) {
        return containsKey(key) ? source.get(key) : null;
      }

      public V put(K key, V value) {
        Preconditions.checkArgument(predicate.apply(immutableEntry(key, value)));
        return source.put(key, value);
      }

      public V remove(Object key) {
        return containsKey(key) ? source.remove(key) : null;
      }
    };
  }

  @FunctionalInterface
  public interface EntryTransformer<K, V1, V2> {
    V2 transformEntry(K key, V1 value);
  }
}
