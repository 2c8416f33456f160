package com.google.common.collect;

import java.util.Iterator;

/** An iterator that can look one element ahead. */
public interface PeekingIterator<E> extends Iterator<E> {
  E peek();
}
