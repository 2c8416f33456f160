package com.google.common.collect;

import java.util.Collections;
import java.util.Comparator;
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

  public SortedSet<V> get(K key) {
    return new SortedView(key);
  }

  Set<V> newGroup() {
    return new TreeSet<>(valueOrder);
  }

  /** Its ranges refuse changes, which could leave an empty group behind. */
  private final class SortedView extends GroupView implements SortedSet<V> {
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

    private SortedSet<V> group() {
      return Collections.unmodifiableSortedSet((SortedSet<V>) groupOrEmpty(key));
    }
  }
}
