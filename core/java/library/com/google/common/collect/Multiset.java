package com.google.common.collect;

import java.util.Collection;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/** A collection that counts how often it holds each element. */
public interface Multiset<E> extends Collection<E> {
  int count(Object element);

  int add(E element, int occurrences);

  int remove(Object element, int occurrences);

  int setCount(E element, int count);

  boolean setCount(E element, int oldCount, int newCount);

  Set<E> elementSet();

  Set<Entry<E>> entrySet();

  default void forEachEntry(ObjIntConsumer<? super E> action) {
    for (Entry<E> entry : entrySet()) action.accept(entry.getElement(), entry.getCount());
  }

  /** An element and its count. */
  interface Entry<E> {
    E getElement();

    int getCount();
  }
}
