package com.google.common.collect;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/** A multimap whose groups are sets. */
abstract class SetGroups<K, V> extends GroupingMultimap<K, V, Set<V>> implements SetMultimap<K, V> {
  SetGroups(Map<K, Set<V>> groups) {
    super(groups);
  }

  public Set<Map.Entry<K, V>> entries() {
    return Sets.asSet(super.entries());
  }

  public Set<V> get(K key) {
    return new GroupView(key);
  }

  class GroupView extends AbstractSet<V> {
    final K key;

    GroupView(K key) {
      this.key = key;
    }

    public int size() {
      return groupOrEmpty(key).size();
    }

    public boolean contains(Object value) {
      return containsEntry(key, value);
    }

    public boolean add(V value) {
      return put(key, value);
    }

    public Iterator<V> iterator() {
      return iterate(groupOrEmpty(key), () -> dropIfEmpty(key));
    }
  }
}
