package com.google.common.collect;

import java.util.Arrays;

/** A multiset that never changes, holds no null and keeps the order in which it was given. */
public final class ImmutableMultiset<E> extends ImmutableCollection<E> implements Multiset<E> {
  private final Multiset<E> counts;

  ImmutableMultiset(Multiset<E> owned) {
    super(owned);
    counts = owned;
  }

  public static <E> ImmutableMultiset<E> of(E element) {
    return copyOf(ImmutableList.of(element));
  }

  @SafeVarargs
  public static <E> ImmutableMultiset<E> of(E... elements) {
    return copyOf(Arrays.asList(elements));
  }

  public static <E> ImmutableMultiset<E> copyOf(Iterable<? extends E> elements) {
    return new ImmutableMultiset<E>(LinkedHashMultiset.create(ImmutableList.<E>copyOf(elements)));
  }

  public int count(Object element) {
    return counts.count(element);
  }

  public ImmutableSet<E> elementSet() {
    return new ImmutableSet<>(counts.elementSet());
  }

  public ImmutableSet<Multiset.Entry<E>> entrySet() {
    return new ImmutableSet<>(counts.entrySet());
  }

  public boolean equals(Object other) {
    return counts.equals(other);
  }

  public int hashCode() {
    return counts.hashCode();
  }

  public int add(E element, int occurrences) {
    throw new UnsupportedOperationException();
  }

  public int remove(Object element, int occurrences) {
    throw new UnsupportedOperationException();
  }

  public int setCount(E element, int count) {
    throw new UnsupportedOperationException();
  }

  public boolean setCount(E element, int oldCount, int newCount) {
    throw new UnsupportedOperationException();
  }
}
