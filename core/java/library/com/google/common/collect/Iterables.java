package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Optional;
import com.google.common.base.Preconditions;
import com.google.common.base.Predicate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;

/** Operations on iterables. Those that return an iterable give a lazy view. */
public final class Iterables {
  private Iterables() {}

  public static int size(Iterable<?> source) {
    return source instanceof Collection<?> collection ? collection.size() : Iterators.size(source.iterator());
  }

  public static boolean isEmpty(Iterable<?> source) {
    return !source.iterator().hasNext();
  }

  public static boolean contains(Iterable<?> source, Object element) {
    return source instanceof Collection<?> known ? known.contains(element)
                                                 : Iterators.contains(source.iterator(), element);
  }

  public static int frequency(Iterable<?> source, Object element) {
    return Iterators.frequency(source.iterator(), element);
  }

  public static <T> boolean removeIf(Iterable<T> source, Predicate<? super T> predicate) {
    return Iterators.removeIf(source.iterator(), predicate);
  }

  public static boolean removeAll(Iterable<?> source, Collection<?> unwanted) {
    return Iterators.removeAll(source.iterator(), unwanted);
  }

  public static boolean retainAll(Iterable<?> source, Collection<?> wanted) {
    return Iterators.retainAll(source.iterator(), wanted);
  }

  public static boolean elementsEqual(Iterable<?> first, Iterable<?> second) {
    return Iterators.elementsEqual(first.iterator(), second.iterator());
  }

  public static String toString(Iterable<?> source) {
    return Iterators.toString(source.iterator());
  }

  public static <T> T[] toArray(Iterable<? extends T> source, Class<T> type) {
    return Iterators.toArray(source.iterator(), type);
  }

  public static <T> boolean addAll(Collection<T> target, Iterable<? extends T> source) {
    if (source instanceof Collection) return target.addAll((Collection<? extends T>) source);
    return Iterators.addAll(target, source.iterator());
  }

  public static <T> T getOnlyElement(Iterable<T> source) {
    return Iterators.getOnlyElement(source.iterator());
  }

  public static <T> T getOnlyElement(Iterable<? extends T> source, T defaultValue) {
    return Iterators.getOnlyElement(source.iterator(), defaultValue);
  }

  public static <T> T get(Iterable<T> source, int position) {
    return source instanceof List<T> list ? list.get(position) : Iterators.get(source.iterator(), position);
  }

  public static <T> T get(Iterable<? extends T> source, int position, T defaultValue) {
    return Iterators.get(source.iterator(), position, defaultValue);
  }

  public static <T> T getFirst(Iterable<? extends T> source, T defaultValue) {
    return Iterators.getNext(source.iterator(), defaultValue);
  }

  public static <T> T getLast(Iterable<T> source) {
    return source instanceof List<T> list ? list.getLast() : Iterators.getLast(source.iterator());
  }

  public static <T> T getLast(Iterable<? extends T> source, T defaultValue) {
    return Iterators.getLast(source.iterator(), defaultValue);
  }

  public static <T> boolean any(Iterable<T> source, Predicate<? super T> predicate) {
    return Iterators.any(source.iterator(), predicate);
  }

  public static <T> boolean all(Iterable<T> source, Predicate<? super T> predicate) {
    return Iterators.all(source.iterator(), predicate);
  }

  public static <T> int indexOf(Iterable<T> source, Predicate<? super T> predicate) {
    return Iterators.indexOf(source.iterator(), predicate);
  }

  public static <T> T find(Iterable<T> source, Predicate<? super T> predicate) {
    return Iterators.find(source.iterator(), predicate);
  }

  public static <T> T find(Iterable<? extends T> source, Predicate<? super T> predicate, T defaultValue) {
    return Iterators.find(source.iterator(), predicate, defaultValue);
  }

  public static <T> Optional<T> tryFind(Iterable<T> source, Predicate<? super T> predicate) {
    return Iterators.tryFind(source.iterator(), predicate);
  }

  public static <T> Iterable<T> unmodifiableIterable(Iterable<? extends T> source) {
    return new FluentIterable<T>(() -> Iterators.unmodifiableIterator(source.iterator()));
  }

  public static <T> Iterable<T> filter(Iterable<T> source, Predicate<? super T> predicate) {
    return FluentIterable.from(source).filter(predicate);
  }

  public static <T> Iterable<T> filter(Iterable<?> source, Class<T> type) {
    return FluentIterable.from(source).filter(type);
  }

  public static <F, T> Iterable<T> transform(Iterable<F> source, Function<? super F, ? extends T> function) {
    return new FluentIterable<T>(() -> Iterators.transform(source.iterator(), function));
  }

  public static <T> Iterable<T> limit(Iterable<T> source, int maxSize) {
    return FluentIterable.from(source).limit(maxSize);
  }

  public static <T> Iterable<T> skip(Iterable<T> source, int count) {
    return FluentIterable.from(source).skip(count);
  }

  public static <T> Iterable<List<T>> partition(Iterable<T> source, int size) {
    Preconditions.checkArgument(size > 0);
    return new FluentIterable<List<T>>(() -> Iterators.partition(source.iterator(), size));
  }

  @SafeVarargs
  public static <T> Iterable<T> concat(Iterable<? extends T>... parts) {
    return concat(Arrays.asList(parts));
  }

  public static <T> Iterable<T> concat(Iterable<? extends Iterable<? extends T>> parts) {
    Function<Iterable<? extends T>, Iterator<? extends T>> open = Iterable::iterator;
    return new FluentIterable<T>(() -> Iterators.concat(Iterators.transform(parts.iterator(), open)));
  }

  public static <T> Iterable<T> cycle(Iterable<T> source) {
    return new FluentIterable<T>(() -> Iterators.cycle(source));
  }

  /** The source itself if it is a collection, or else a copy. */
  static <T> Collection<T> asCollection(Iterable<T> source) {
    return source instanceof Collection<T> collection ? collection : Lists.newArrayList(source.iterator());
  }

  static <T, C extends Collection<T>> C fill(C target, Iterable<? extends T> source) {
    addAll(target, source);
    return target;
  }
}
