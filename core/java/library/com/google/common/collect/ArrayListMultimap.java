package com.google.common.collect;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import shufflelab.util.Checks;

/** A hash table of lists. */
public final class ArrayListMultimap<K, V> extends GroupingMultimap<K, V, List<V>> implements ListMultimap<K, V> {
  private ArrayListMultimap(int expectedKeys) {
    super(Maps.newHashMapWithExpectedSize(expectedKeys));
  }

  public static <K, V> ArrayListMultimap<K, V> create() {
    return new ArrayListMultimap<>(GUESSED_KEYS);
  }

  public static <K, V> ArrayListMultimap<K, V> create(int expectedKeys, int expectedValuesPerKey) {
    Sizes.check(expectedValuesPerKey, "expectedValuesPerKey");
    return new ArrayListMultimap<>(expectedKeys);
  }

  public static <K, V> ArrayListMultimap<K, V> create(Multimap<? extends K, ? extends V> other) {
    ArrayListMultimap<K, V> copy = new ArrayListMultimap<>(other.keySet().size());
    copy.putAll(other);
    return copy;
  }

  List<V> newGroup() {
    return new ArrayList<>();
  }

  public List<V> get(K key) {
    return new AbstractList<V>() {
      public int size() {
        return groupOrEmpty(key).size();
      }

      public V get(int index) {
        return groupOrEmpty(key).get(index);
      }

      public V set(int index, V value) {
        return groupOrEmpty(key).set(index, value);
      }

      public void add(int index, V value) {
        Checks.position(index, size());
        openGroup(key).add(index, value);
      }

      public V remove(int index) {
        V removed = groupOrEmpty(key).remove(index);
        dropIfEmpty(key);
        return removed;
      }

      public Iterator<V> iterator() {
        return iterate(groupOrEmpty(key), () -> dropIfEmpty(key));
      }
    };
  }
}
