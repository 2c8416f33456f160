package com.google.common.collect;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** A set that never changes, holds no null and keeps the order in which it was given. */
public class ImmutableSet<E> extends ImmutableCollection<E> implements Set<E> {
  ImmutableSet(Set<E> owned) {
    super(owned);
  }

  public static <E> ImmutableSet<E> of(E element) {
    return copyOf(ImmutableList.of(element));
  }

  @SafeVarargs
  public static <E> ImmutableSet<E> of(E... elements) {
    return copyOf(elements);
  }

  public static <E> ImmutableSet<E> copyOf(E[] elements) {
    return copyOf(Arrays.asList(elements));
  }

  public static <E> ImmutableSet<E> copyOf(Iterable<? extends E> elements) {
    return copyOf(elements.iterator());
  }

  public static <E> ImmutableSet<E> copyOf(Iterator<? extends E> elements) {
    Set<E> copy = new LinkedHashSet<>();
    while (elements.hasNext()) copy.add(Objects.requireNonNull(elements.next()));
    return new ImmutableSet<>(copy);
  }

  public static <E> Collector<E, ?, ImmutableSet<E>> toImmutableSet() {
    return Collectors.collectingAndThen(Collectors.<E>toList(), list -> copyOf(list));
  }

  public static <E> Builder<E> builder() {
    return new Builder<>();
  }

  public boolean equals(Object other) {
    return contents.equals(other);
  }

  public int hashCode() {
    return contents.hashCode();
  }

  public static final class Builder<E> extends Gatherer<E, Builder<E>> {
    public ImmutableSet<E> build() {
      return copyOf(elements);
    }
  }
}
