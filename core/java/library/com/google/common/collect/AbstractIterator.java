package com.google.common.collect;

import java.util.NoSuchElementException;

/** An iterator that needs only computeNext. */
public abstract class AbstractIterator<T> extends UnmodifiableIterator<T> {
  private T upcoming;
  private boolean isComputed;
  private boolean hasEnded;

  protected AbstractIterator() {}

  protected abstract T computeNext();

  protected final T endOfData() {
    hasEnded = true;
    return null;
  }

  public final boolean hasNext() {
    if (!isComputed) upcoming = computeNext();
    isComputed = true;
    return !hasEnded;
  }

  public final T next() {
    T element = peek();
    isComputed = false;
    return element;
  }

  public final T peek() {
    if (!hasNext()) throw new NoSuchElementException();
    return upcoming;
  }
}
