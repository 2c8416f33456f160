package com.google.common.primitives;

import com.google.common.base.Preconditions;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A primitive array, of any type, as a list of boxes. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess {
  private final Object array;

  ArrayView(Object array) {
    this.array = Objects.requireNonNull(array);
  }

  public int size() {
    return Array.getLength(array);
  }

  public E get(int index) {
    return (E) Array.get(array, Preconditions.checkElementIndex(index, size()));
  }

  public E set(int index, E element) {
    E replaced = get(index);
    Array.set(array, index, Objects.requireNonNull(element));
    return replaced;
  }
}
