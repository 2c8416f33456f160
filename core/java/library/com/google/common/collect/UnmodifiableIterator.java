package com.google.common.collect;

import java.util.Iterator;

/** An iterator without remove(). */
public abstract class UnmodifiableIterator<E> implements Iterator<E> {
  protected UnmodifiableIterator() {}

  @Deprecated
  public final void remove() {
    throw new UnsupportedOperationException();
  }
}
