package com.google.common.collect;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import shufflelab.util.Orders;

/** A sorted map of sorted sets. */
public class TreeMultimap<K, V> extends SetGroups<K, V> {
  private final Comparator<? super V> valueOrder;

  private TreeMultimap(Comparator<? super K> keyOrder, Comparator<? super V> valueOrder) {
    super(new TreeMap<>(Objects.requireNonNull(keyOrder)));
    this.valueOrder = Objects.requireNonNull(valueOrder);
  }

  public static <K extends Comparable, V extends Comparable> TreeMultimap<K, V> create() {
    return create(Orders.<K>natural(), Orders.<V>natural());
  }

  public static <K, V> TreeMultimap<K, V> create(Comparator<? super K> keyOrder, Comparator<? super V> valueOrder) {
    return new TreeMultimap<>(keyOrder, valueOrder);
  }

  public static <K extends Comparable, V extends Comparable> TreeMultimap<K, V> create(
      Multimap<? extends K, ? extends V> other) {
    TreeMultimap<K, V> copy = create();
    copy.putAll(other);
    return copy;
  }

  public Comparator<? super V> valueComparator() {
    return valueOrder;
  }

  public NavigableSet<K> keySet() {
    return (NavigableSet<K>) groups.keySet();
  }

  public NavigableSet<V> get(K key) {
    return new SortedView(key);
  }

  Set<V> newGroup() {
    return new TreeSet<>(valueOrder);
  }

  /** Its ranges refuse changes, which could leave an empty group behind. */
  private final class SortedView extends GroupView implements NavigableSet<V> {
    SortedView(K key) {
      super(key);
    }

    public Comparator<? super V> comparator() {
      return valueOrder;
    }

    public V first() {
      return group().first();
    }

    public V last() {
      return group().last();
    }

    public SortedSet<V> subSet(V from, V to) {
      return group().subSet(from, to);
    }

    public SortedSet<V> headSet(V to) {
      return group().headSet(to);
    }

    public SortedSet<V> tailSet(V from) {
      return group().tailSet(from);
    }

    public V lower(V value) {
      return group().lower(value);
    }

    public V floor(V value) {
      return group().floor(value);
    }

    public V ceiling(V value) {
      return group().ceiling(value);
    }

    public V higher(V value) {
      return group().higher(value);
    }

    public V pollFirst() {
      return isEmpty() ? null : take(first());
    }

    public V pollLast() {
      return isEmpty() ? null : take(last());
    }

    public Iterator<V> descendingIterator() {
      return group().descendingIterator();
    }

    public NavigableSet<V> descendingSet() {
      return group().descendingSet();
    }

    public NavigableSet<V> subSet(V from, boolean fromInclusive, V to, boolean toInclusive) {
      return group().subSet(from, fromInclusive, to, toInclusive);
    }

    public NavigableSet<V> headSet(V to, boolean inclusive) {
      return group().headSet(to, inclusive);
    }

    public NavigableSet<V> tailSet(V from, boolean inclusive) {
      return group().tailSet(from, inclusive);
    }

    private V take(V value) {
      TreeMultimap.this.remove(key, value);
      return value;
    }

    private NavigableSet<V> group() {
      return Collections.unmodifiableNavigableSet((NavigableSet<V>) groupOrEmpty(key));
    }
  }
}
