package com.google.common.collect;

import com.google.common.base.Preconditions;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import shufflelab.util.Orders;
import shufflelab.util.ReadOnlyList;

/** A list that never changes and holds no null. */
public final class ImmutableList<E> extends ImmutableCollection<E> implements List<E>, RandomAccess {
  private final List<E> list;

  private ImmutableList(List<E> owned) {
    super(owned);
    list = new ReadOnlyList<>(owned);
  }

  public static <E> ImmutableList<E> of(E element) {
    return copyOf(Collections.singletonList(Objects.requireNonNull(element)));
  }

  @SafeVarargs
  public static <E> ImmutableList<E> of(E... elements) {
    return copyOf(elements);
  }

  public static <E> ImmutableList<E> copyOf(E[] elements) {
    return copyOf(Arrays.asList(elements));
  }

  public static <E> ImmutableList<E> copyOf(Iterable<? extends E> elements) {
    return copyOf(elements.iterator());
  }

  public static <E> ImmutableList<E> copyOf(Iterator<? extends E> elements) {
    List<E> copy = Lists.newArrayList(elements);
    if (copy.contains(null)) throw new NullPointerException("at index " + copy.indexOf(null));
    return new ImmutableList<>(Arrays.asList((E[]) copy.toArray()));
  }

  public static <E extends Comparable<? super E>> ImmutableList<E> sortedCopyOf(Iterable<? extends E> elements) {
    return sortedCopyOf(Orders.<E>natural(), elements);
  }

  public static <E> ImmutableList<E> sortedCopyOf(Comparator<? super E> order, Iterable<? extends E> elements) {
    List<E> copy = Lists.newArrayList(elements);
    copy.sort(order);
    return copyOf(copy);
  }

  public static <E> Collector<E, ?, ImmutableList<E>> toImmutableList() {
    return Collectors.collectingAndThen(Collectors.<E>toList(), list -> copyOf(list));
  }

  public static <E> Builder<E> builder() {
    return new Builder<>();
  }

  public E get(int index) {
    return list.get(index);
  }

  public int indexOf(Object element) {
    return list.indexOf(element);
  }

  public int lastIndexOf(Object element) {
    return list.lastIndexOf(element);
  }

  public ListIterator<E> listIterator() {
    return list.listIterator();
  }

  public ListIterator<E> listIterator(int index) {
    return list.listIterator(Preconditions.checkPositionIndex(index, size()));
  }

  public ImmutableList<E> subList(int fromIndex, int toIndex) {
    Preconditions.checkPositionIndexes(fromIndex, toIndex, size());
    return new ImmutableList<>(list.subList(fromIndex, toIndex));
  }

  public ImmutableList<E> reverse() {
    return new ImmutableList<>(list.reversed());
  }

  public boolean equals(Object other) {
    return list.equals(other);
  }

  public int hashCode() {
    return list.hashCode();
  }

  public E set(int index, E element) {
    throw new UnsupportedOperationException();
  }

  public void add(int index, E element) {
    throw new UnsupportedOperationException();
  }

  public boolean addAll(int index, Collection<? extends E> elements) {
    throw new UnsupportedOperationException();
  }

  public E remove(int index) {
    throw new UnsupportedOperationException();
  }

  public void sort(Comparator<? super E> order) {
    throw new UnsupportedOperationException();
  }

  public static final class Builder<E> extends Gatherer<E, Builder<E>> {
    public ImmutableList<E> build() {
      return copyOf(elements);
    }
  }
}
