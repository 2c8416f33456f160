package com.google.common.collect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import shufflelab.util.ReadOnlyCollection;

/** A collection that never changes and holds no null. */
public abstract class ImmutableCollection<E> extends ReadOnlyCollection<E> {
  ImmutableCollection(Collection<E> contents) {
    super(contents);
  }

  public UnmodifiableIterator<E> iterator() {
    return Iterators.unmodifiableIterator(contents.iterator());
  }

  public ImmutableList<E> asList() {
    return ImmutableList.copyOf(contents);
  }

  /** Gathers elements. B is the builder's own class, so that calls can be chained. */
  abstract static class Gatherer<E, B> {
    final List<E> elements = new ArrayList<>();

    public B add(E element) {
      elements.add(Objects.requireNonNull(element));
      return (B) this;
    }

    public B add(E... added) {
      return addAll(Arrays.asList(added));
    }

    public B addAll(Iterable<? extends E> added) {
      return addAll(added.iterator());
    }

    public B addAll(Iterator<? extends E> added) {
      while (added.hasNext()) add(added.next());
      return (B) this;
    }
  }
}
