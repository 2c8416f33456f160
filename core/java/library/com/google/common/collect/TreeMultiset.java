package com.google.common.collect;

import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import shufflelab.util.Orders;

/** A sorted multiset. */
public final class TreeMultiset<E> extends CountingMultiset<E> {
  private final NavigableMap<E, Tally<E>> sorted;

  private TreeMultiset(NavigableMap<E, Tally<E>> sorted) {
    super(sorted);
    this.sorted = sorted;
  }

  public static <E extends Comparable> TreeMultiset<E> create() {
    return create(Orders.<E>natural());
  }

  public static <E> TreeMultiset<E> create(Comparator<? super E> order) {
    return new TreeMultiset<E>(new TreeMap<>(order));
  }

  public static <E extends Comparable> TreeMultiset<E> create(Iterable<? extends E> elements) {
    return Iterables.fill(TreeMultiset.<E>create(), elements);
  }

  public Comparator<? super E> comparator() {
    return sorted.comparator();
  }

  public NavigableSet<E> elementSet() {
    return sorted.navigableKeySet();
  }

  public Multiset.Entry<E> firstEntry() {
    return tallyOf(sorted.firstEntry());
  }

  public Multiset.Entry<E> lastEntry() {
    return tallyOf(sorted.lastEntry());
  }

  public Multiset.Entry<E> pollFirstEntry() {
    return tallyOf(sorted.pollFirstEntry());
  }

  public Multiset.Entry<E> pollLastEntry() {
    return tallyOf(sorted.pollLastEntry());
  }

  public TreeMultiset<E> descendingMultiset() {
    return new TreeMultiset<E>(sorted.descendingMap());
  }

  private Tally<E> tallyOf(Map.Entry<E, Tally<E>> entry) {
    return entry == null ? null : entry.getValue();
  }
}
