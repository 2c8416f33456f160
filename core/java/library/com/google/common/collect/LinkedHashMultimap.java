package com.google.common.collect;

import com.google.common.base.Preconditions;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A multimap without repeated entries, in the order in which they came. */
public final class LinkedHashMultimap<K, V> extends SetGroups<K, V> {
  private long arrivals;

  private LinkedHashMultimap() {
    super(new LinkedHashMap<>());
  }

  public static <K, V> LinkedHashMultimap<K, V> create() {
    return new LinkedHashMultimap<>();
  }

  public static <K, V> LinkedHashMultimap<K, V> create(Multimap<? extends K, ? extends V> other) {
    LinkedHashMultimap<K, V> copy = create();
    copy.putAll(other);
    return copy;
  }

  public Set<Map.Entry<K, V>> entries() {
    return Sets.asSet(Collections2.view(this::size, this::iterateByArrival));
  }

  Set<V> newGroup() {
    return new Group();
  }

  private Iterator<Map.Entry<K, V>> iterateByArrival() {
    TreeMap<Long, Map.Entry<K, V>> byArrival = new TreeMap<>();
    groups.forEach((key, group) ->
        ((Group) group).arrivalOf.forEach((value, arrival) -> byArrival.put(arrival, Maps.immutableEntry(key, value))));
    return new Iterator<Map.Entry<K, V>>() {
      private Map.Entry<K, V> current;

      public boolean hasNext() {
        return !byArrival.isEmpty();
      }

      public Map.Entry<K, V> next() {
        return current = byArrival.remove(byArrival.firstKey());
      }

      public void remove() {
        Preconditions.checkState(current != null, "no calls to next() since the last call to remove()");
        LinkedHashMultimap.this.remove(current.getKey(), current.getValue());
        current = null;
      }
    };
  }

  private final class Group extends AbstractSet<V> {
    final Map<V, Long> arrivalOf = new LinkedHashMap<>();

    public int size() {
      return arrivalOf.size();
    }

    public boolean contains(Object value) {
      return arrivalOf.containsKey(value);
    }

    public boolean add(V value) {
      return arrivalOf.putIfAbsent(value, arrivals++) == null;
    }

    public Iterator<V> iterator() {
      return arrivalOf.keySet().iterator();
    }
  }
}
