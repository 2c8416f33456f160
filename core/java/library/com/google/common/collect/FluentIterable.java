package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Joiner;
import com.google.common.base.Optional;
import com.google.common.base.Preconditions;
import com.google.common.base.Predicate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A lazy view of an iterable, with chained operations. */
public final class FluentIterable<E> implements Iterable<E> {
  private final Iterable<E> source;

  FluentIterable(Iterable<E> source) {
    this.source = Objects.requireNonNull(source);
  }

  public static <E> FluentIterable<E> from(Iterable<E> source) {
    return new FluentIterable<>(source);
  }

  public static <E> FluentIterable<E> from(E[] elements) {
    return from(Arrays.asList(elements));
  }

  public Iterator<E> iterator() {
    return source.iterator();
  }

  public FluentIterable<E> filter(Predicate<? super E> predicate) {
    return new FluentIterable<E>(() -> Iterators.filter(iterator(), predicate));
  }

  public <T> FluentIterable<T> filter(Class<T> type) {
    return new FluentIterable<T>(() -> Iterators.filter(iterator(), type));
  }

  public <T> FluentIterable<T> transform(Function<? super E, T> function) {
    return from(Iterables.transform(source, function));
  }

  public <T> FluentIterable<T> transformAndConcat(Function<? super E, ? extends Iterable<? extends T>> function) {
    return from(Iterables.<T>concat(transform(function)));
  }

  public FluentIterable<E> append(Iterable<? extends E> other) {
    return from(Iterables.<E>concat(source, other));
  }

  public FluentIterable<E> limit(int maxSize) {
    Preconditions.checkArgument(maxSize >= 0, "limit is negative");
    return new FluentIterable<E>(() -> Iterators.limit(iterator(), maxSize));
  }

  public FluentIterable<E> skip(int count) {
    Preconditions.checkArgument(count >= 0, "number to skip cannot be negative");
    return new FluentIterable<E>(() -> {
      Iterator<E> rest = iterator();
      Iterators.advance(rest, count);
      return rest;
    });
  }

  public int size() {
    return Iterables.size(source);
  }

  public boolean isEmpty() {
    return Iterables.isEmpty(source);
  }

  public boolean contains(Object element) {
    return Iterables.contains(source, element);
  }

  public boolean anyMatch(Predicate<? super E> predicate) {
    return Iterables.any(source, predicate);
  }

  public boolean allMatch(Predicate<? super E> predicate) {
    return Iterables.all(source, predicate);
  }

  public Optional<E> firstMatch(Predicate<? super E> predicate) {
    return Iterables.tryFind(source, predicate);
  }

  public Optional<E> first() {
    return firstMatch(element -> true);
  }

  public Optional<E> last() {
    Iterator<E> elements = iterator();
    return elements.hasNext() ? Optional.of(Iterators.getLast(elements)) : Optional.absent();
  }

  public E get(int position) {
    return Iterables.get(source, position);
  }

  public ImmutableList<E> toList() {
    return ImmutableList.copyOf(source);
  }

  public ImmutableList<E> toSortedList(Comparator<? super E> order) {
    return ImmutableList.sortedCopyOf(order, source);
  }

  public ImmutableSet<E> toSet() {
    return ImmutableSet.copyOf(source);
  }

  public E[] toArray(Class<E> type) {
    return Iterables.toArray(source, type);
  }

  public <C extends Collection<? super E>> C copyInto(C target) {
    target.addAll(Iterables.asCollection(source));
    return target;
  }

  public String join(Joiner joiner) {
    return joiner.join(source);
  }

  public Stream<E> stream() {
    return StreamSupport.stream(source.spliterator(), false);
  }

  public String toString() {
    return Iterables.toString(source);
  }
}
