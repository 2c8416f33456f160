package com.google.common.collect;

import com.google.common.base.Function;
import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/** A multimap kept as a map of groups, none of them empty. C is the type of a group and of its live view. */
abstract class GroupingMultimap<K, V, C extends Collection<V>> implements Multimap<K, V>, Serializable {
  static final int GUESSED_KEYS = 12;

  final Map<K, C> groups;

  GroupingMultimap(Map<K, C> groups) {
    this.groups = groups;
  }

  abstract C newGroup();

  /** A view that follows the key, even while the key has no group. */
  public abstract C get(K key);

  public int size() {
    int size = 0;
    for (C group : groups.values()) size += group.size();
    return size;
  }

  public boolean isEmpty() {
    return groups.isEmpty();
  }

  public boolean containsKey(Object key) {
    return groups.containsKey(key);
  }

  public boolean containsValue(Object value) {
    return groups.values().stream().anyMatch(group -> group.contains(value));
  }

  public boolean containsEntry(Object key, Object value) {
    return groupOrEmpty(key).contains(value);
  }

  public boolean put(K key, V value) {
    return openGroup(key).add(value);
  }

  public boolean putAll(K key, Iterable<? extends V> values) {
    boolean changed = false;
    for (V value : Lists.<V>newArrayList(values)) changed |= put(key, value);
    return changed;
  }

  public boolean putAll(Multimap<? extends K, ? extends V> other) {
    boolean changed = false;
    for (Map.Entry<? extends K, ? extends V> entry : other.entries()) changed |= put(entry.getKey(), entry.getValue());
    return changed;
  }

  public boolean remove(Object key, Object value) {
    boolean removed = groupOrEmpty(key).remove(value);
    dropIfEmpty(key);
    return removed;
  }

  public C removeAll(Object key) {
    C removed = Iterables.fill(newGroup(), groupOrEmpty(key));
    groups.remove(key);
    return removed;
  }

  public C replaceValues(K key, Iterable<? extends V> values) {
    C replaced = Iterables.fill(newGroup(), groupOrEmpty(key));
    groupOrEmpty(key).clear();
    putAll(key, values);
    dropIfEmpty(key);
    return replaced;
  }

  public void clear() {
    groups.clear();
  }

  public Set<K> keySet() {
    return groups.keySet();
  }

  /** A live view that refuses changes. */
  public Multiset<K> keys() {
    Map<K, CountingMultiset.Tally<K>> tallies =
        Maps.transformEntries(groups, (key, group) -> new CountingMultiset.Tally<K>(key, group.size()));
    return new ImmutableMultiset<K>(new CountingMultiset<K>(tallies) {});
  }

  public Collection<V> values() {
    return Collections2.transform(entries(), Map.Entry::getValue);
  }

  public Collection<Map.Entry<K, V>> entries() {
    return Collections2.view(this::size, () -> {
      Iterator<Map.Entry<K, C>> keys = groups.entrySet().iterator();
      Function<Map.Entry<K, C>, Iterator<Map.Entry<K, V>>> open = group ->
          Iterators.transform(
              iterate(group.getValue(), keys::remove), value -> Maps.immutableEntry(group.getKey(), value));
      return Iterators.concat(Iterators.transform(keys, open));
    });
  }

  public Map<K, Collection<V>> asMap() {
    return new TransformedMap<K, C, Collection<V>>(groups, (key, group) -> get(key)) {
      public Collection<V> remove(Object key) {
        return containsKey(key) ? removeAll(key) : null;
      }
    };
  }

  public boolean equals(Object other) {
    return other instanceof Multimap<?, ?> that && asMap().equals(that.asMap());
  }

  public int hashCode() {
    return groups.hashCode();
  }

  public String toString() {
    return groups.toString();
  }

  final C groupOrEmpty(Object key) {
    C group = groups.get(key);
    return group != null ? group : newGroup();
  }

  /** The caller adds a value to it. */
  final C openGroup(K key) {
    C group = groups.get(key);
    if (group == null) groups.put(key, group = newGroup());
    return group;
  }

  final void dropIfEmpty(Object key) {
    if (groupOrEmpty(key).isEmpty()) groups.remove(key);
  }

  final Iterator<V> iterate(C group, Runnable onEmptied) {
    Iterator<V> values = group.iterator();
    return new Iterator<V>() {
      public boolean hasNext() {
        return values.hasNext();
      }

      public V next() {
        return values.next();
      }

      public void remove() {
        values.remove();
        if (group.isEmpty()) onEmptied.run();
      }
    };
  }
}
