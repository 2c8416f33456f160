package com.google.common.collect;

import java.util.HashMap;
import java.util.Map;

/** A multiset in a hash table. */
public final class HashMultiset<E> extends CountingMultiset<E> {
  private static final int GUESSED_ELEMENTS = 11;

  private HashMultiset(Map<E, Tally<E>> tallies) {
    super(tallies);
  }

  public static <E> HashMultiset<E> create() {
    return new HashMultiset<E>(new HashMap<>());
  }

  public static <E> HashMultiset<E> create(int distinctElements) {
    return new HashMultiset<E>(Maps.newHashMapWithExpectedSize(distinctElements));
  }

  public static <E> HashMultiset<E> create(Iterable<? extends E> elements) {
    int distinct = elements instanceof Multiset<?> counted ? counted.elementSet().size() : GUESSED_ELEMENTS;
    return Iterables.fill(HashMultiset.<E>create(distinct), elements);
  }
}
