package com.google.common.collect;

import java.util.LinkedHashMap;

/** A multiset in the order in which elements first came. */
public final class LinkedHashMultiset<E> extends CountingMultiset<E> {
  private LinkedHashMultiset() {
    super(new LinkedHashMap<>());
  }

  public static <E> LinkedHashMultiset<E> create() {
    return new LinkedHashMultiset<>();
  }

  public static <E> LinkedHashMultiset<E> create(int distinctElements) {
    Sizes.check(distinctElements, "expectedSize");
    return create();
  }

  public static <E> LinkedHashMultiset<E> create(Iterable<? extends E> elements) {
    return Iterables.fill(new LinkedHashMultiset<E>(), elements);
  }
}
