package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Optional;
import com.google.common.base.Preconditions;
import com.google.common.base.Predicate;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import shufflelab.util.Elements;

/** Operations on iterators. Those that return an iterator are lazy. */
public final class Iterators {
  private static final int MAX_ELEMENTS_SHOWN = 5;

  private Iterators() {}

  public static <T> UnmodifiableIterator<T> unmodifiableIterator(Iterator<? extends T> source) {
    return new UnmodifiableIterator<T>() {
      public boolean hasNext() {
        return source.hasNext();
      }

      public T next() {
        return source.next();
      }
    };
  }

  @SafeVarargs
  public static <T> UnmodifiableIterator<T> forArray(T... elements) {
    return unmodifiableIterator(Arrays.asList(elements).iterator());
  }

  public static <T> UnmodifiableIterator<T> singletonIterator(T element) {
    return unmodifiableIterator(Collections.singletonList(element).iterator());
  }

  public static <T> UnmodifiableIterator<T> forEnumeration(Enumeration<T> source) {
    return unmodifiableIterator(source.asIterator());
  }

  public static int size(Iterator<?> source) {
    return advance(source, Integer.MAX_VALUE);
  }

  public static int advance(Iterator<?> source, int count) {
    Preconditions.checkArgument(count >= 0, "numberToAdvance must be nonnegative");
    int done = 0;
    for (; done < count && source.hasNext(); done++) source.next();
    return done;
  }

  public static boolean contains(Iterator<?> source, Object element) {
    return Elements.skipTo(source, element);
  }

  public static int frequency(Iterator<?> source, Object element) {
    int count = 0;
    while (contains(source, element)) count++;
    return count;
  }

  public static <T> boolean removeIf(Iterator<T> source, Predicate<? super T> predicate) {
    return Elements.removeMatching(source, predicate);
  }

  public static boolean removeAll(Iterator<?> source, Collection<?> unwanted) {
    return removeIf(source, unwanted::contains);
  }

  public static boolean retainAll(Iterator<?> source, Collection<?> wanted) {
    return removeIf(source, element -> !wanted.contains(element));
  }

  public static boolean elementsEqual(Iterator<?> first, Iterator<?> second) {
    while (first.hasNext()) {
      if (!second.hasNext() || !Objects.equals(first.next(), second.next())) return false;
    }
    return !second.hasNext();
  }

  public static String toString(Iterator<?> source) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    while (source.hasNext()) text.add(String.valueOf((Object) source.next()));
    return text.toString();
  }

  public static <T> T[] toArray(Iterator<? extends T> source, Class<T> type) {
    return Lists.<T>newArrayList(source).toArray((T[]) Array.newInstance(type, 0));
  }

  public static <T> boolean addAll(Collection<T> target, Iterator<? extends T> source) {
    boolean changed = false;
    while (source.hasNext()) changed |= target.add(source.next());
    return changed;
  }

  public static <T> T getOnlyElement(Iterator<T> source) {
    T first = source.next();
    if (!source.hasNext()) return first;
    StringBuilder shown = new StringBuilder().append(first);
    for (int i = 1; i < MAX_ELEMENTS_SHOWN && source.hasNext(); i++) shown.append(", ").append(source.next());
    throw new IllegalArgumentException("expected one element but was: <" + shown + (source.hasNext() ? ", ...>" : ">"));
  }

  public static <T> T getOnlyElement(Iterator<? extends T> source, T defaultValue) {
    return source.hasNext() ? getOnlyElement(source) : defaultValue;
  }

  public static <T> T get(Iterator<T> source, int position) {
    int skipped = advance(source, checkPosition(position));
    if (source.hasNext()) return source.next();
    throw new IndexOutOfBoundsException(
        "position (" + position + ") must be less than the number of elements that remained (" + skipped + ")");
  }

  public static <T> T get(Iterator<? extends T> source, int position, T defaultValue) {
    advance(source, checkPosition(position));
    return getNext(source, defaultValue);
  }

  public static <T> T getNext(Iterator<? extends T> source, T defaultValue) {
    return source.hasNext() ? source.next() : defaultValue;
  }

  public static <T> T getLast(Iterator<T> source) {
    return getLast(source, source.next());
  }

  public static <T> T getLast(Iterator<? extends T> source, T defaultValue) {
    T last = defaultValue;
    while (source.hasNext()) last = source.next();
    return last;
  }

  public static <T> boolean any(Iterator<T> source, Predicate<? super T> predicate) {
    return indexOf(source, predicate) >= 0;
  }

  public static <T> boolean all(Iterator<T> source, Predicate<? super T> predicate) {
    return !any(source, element -> !predicate.apply(element));
  }

  public static <T> int indexOf(Iterator<T> source, Predicate<? super T> predicate) {
    for (int index = 0; source.hasNext(); index++) {
      if (predicate.apply(source.next())) return index;
    }
    return -1;
  }

  public static <T> T find(Iterator<T> source, Predicate<? super T> predicate) {
    return filter(source, predicate).next();
  }

  public static <T> T find(Iterator<? extends T> source, Predicate<? super T> predicate, T defaultValue) {
    return getNext(filter(source, predicate), defaultValue);
  }

  public static <T> Optional<T> tryFind(Iterator<T> source, Predicate<? super T> predicate) {
    Iterator<T> matches = filter(source, predicate);
    return matches.hasNext() ? Optional.of(matches.next()) : Optional.absent();
  }

  public static <T> UnmodifiableIterator<T> filter(Iterator<T> source, Predicate<? super T> predicate) {
    return new AbstractIterator<T>() {
      protected T computeNext() {
        while (source.hasNext()) {
          T element = source.next();
          if (predicate.apply(element)) return element;
        }
        return endOfData();
      }
    };
  }

  public static <T> UnmodifiableIterator<T> filter(Iterator<?> source, Class<T> type) {
    return filter((Iterator<T>) source, type::isInstance);
  }

  public static <F, T> Iterator<T> transform(Iterator<F> source, Function<? super F, ? extends T> function) {
    return Elements.mapped(source, function);
  }

  public static <T> Iterator<T> limit(Iterator<T> source, int maxSize) {
    Preconditions.checkArgument(maxSize >= 0, "limit is negative");
    return new Iterator<T>() {
      private int left = maxSize;

      public boolean hasNext() {
        return left > 0 && source.hasNext();
      }

      public T next() {
        if (!hasNext()) throw new NoSuchElementException();
        left--;
        return source.next();
      }

      public void remove() {
        source.remove();
      }
    };
  }

  public static <T> UnmodifiableIterator<List<T>> partition(Iterator<T> source, int size) {
    Preconditions.checkArgument(size > 0);
    return new AbstractIterator<List<T>>() {
      protected List<T> computeNext() {
        return source.hasNext() ? Collections.unmodifiableList(Lists.newArrayList(limit(source, size))) : endOfData();
      }
    };
  }

  @SafeVarargs
  public static <T> Iterator<T> concat(Iterator<? extends T>... parts) {
    return concat(Arrays.asList(parts).iterator());
  }

  public static <T> Iterator<T> concat(Iterator<? extends Iterator<? extends T>> parts) {
    return new Iterator<T>() {
      private Iterator<? extends T> current = Collections.emptyIterator();
      private Iterator<? extends T> lastUsed = current;

      public boolean hasNext() {
        while (!current.hasNext() && parts.hasNext()) current = parts.next();
        return current.hasNext();
      }

      public T next() {
        if (!hasNext()) throw new NoSuchElementException();
        lastUsed = current;
        return current.next();
      }

      public void remove() {
        lastUsed.remove();
      }
    };
  }

  public static <T> Iterator<T> cycle(Iterable<T> source) {
    return concat(Stream.generate(source::iterator).takeWhile(Iterator::hasNext).iterator());
  }

  public static <T> PeekingIterator<T> peekingIterator(Iterator<? extends T> source) {
    return new PeekingIterator<T>() {
      private T upcoming;
      private boolean hasPeeked;

      public boolean hasNext() {
        return hasPeeked || source.hasNext();
      }

      public T peek() {
        if (!hasPeeked) upcoming = source.next();
        hasPeeked = true;
        return upcoming;
      }

      public T next() {
        T element = peek();
        hasPeeked = false;
        return element;
      }

      public void remove() {
        Preconditions.checkState(!hasPeeked, "Can't remove after you've peeked at next");
        source.remove();
      }
    };
  }

  private static int checkPosition(int position) {
    if (position < 0) throw new IndexOutOfBoundsException("position (" + position + ") must not be negative");
    return position;
  }
}
