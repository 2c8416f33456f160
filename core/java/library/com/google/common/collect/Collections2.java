package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Preconditions;
import com.google.common.base.Predicate;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.IntSupplier;

/** Live views of collections. */
public final class Collections2 {
  private Collections2() {}

  public static <E> Collection<E> filter(Collection<E> source, Predicate<? super E> predicate) {
    return new AbstractCollection<E>() {
      public int size() {
        return Iterators.size(iterator());
      }

      public Iterator<E> iterator() {
        return Iterators.filter(source.iterator(), predicate);
      }

      public boolean contains(Object element) {
        return source.contains(element) && predicate.apply((E) element);
      }

      public boolean add(E element) {
        Preconditions.checkArgument(predicate.apply(element));
        return source.add(element);
      }

      public boolean remove(Object element) {
        return contains(element) && source.remove(element);
      }

      public boolean removeIf(java.util.function.Predicate<? super E> filter) {
        return source.removeIf(element -> predicate.apply(element) && filter.test(element));
      }

      public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
      }

      public boolean retainAll(Collection<?> wanted) {
        return removeIf(element -> !wanted.contains(element));
      }

      public void clear() {
        source.removeIf(predicate);
      }
    };
  }

  public static <F, T> Collection<T> transform(Collection<F> source, Function<? super F, T> function) {
    return view(source::size, () -> Iterators.transform(source.iterator(), function));
  }

  static <E> Collection<E> view(IntSupplier size, Iterable<E> elements) {
    return new AbstractCollection<E>() {
      public int size() {
        return size.getAsInt();
      }

      public Iterator<E> iterator() {
        return elements.iterator();
      }
    };
  }
}
