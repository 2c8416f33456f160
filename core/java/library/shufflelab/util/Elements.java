package shufflelab.util;

import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** Steps that collections of different ancestry share. */
public final class Elements {
  private Elements() {}

  public static <E> E removeNext(Iterator<E> iterator) {
    E element = iterator.next();
    iterator.remove();
    return element;
  }

  /** Stops just after the first equal element. */
  public static boolean skipTo(Iterator<?> iterator, Object wanted) {
    while (iterator.hasNext()) {
      Object element = iterator.next();
      if (wanted == null ? element == null : wanted.equals(element)) return true;
    }
    return false;
  }

  public static boolean removeFirstEqual(Iterator<?> iterator, Object wanted) {
    if (!skipTo(iterator, wanted)) return false;
    iterator.remove();
    return true;
  }

  public static <E> boolean removeMatching(Iterator<E> iterator, Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    boolean changed = false;
    while (iterator.hasNext()) {
      if (filter.test(iterator.next())) {
        iterator.remove();
        changed = true;
      }
    }
    return changed;
  }

  /** Moves the elements that fail the filter to the front, and returns their number. Asks about all, then moves. */
  public static <E> int compact(Object[] elements, int size, Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    boolean[] dropped = new boolean[size];
    for (int i = 0; i < size; i++) dropped[i] = filter.test((E) elements[i]);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!dropped[i]) elements[kept++] = elements[i];
    }
    Arrays.fill(elements, kept, size, null);
    return kept;
  }

  public static <E> void overwrite(List<E> list, Object[] elements) {
    ListIterator<E> cursor = list.listIterator();
    for (Object element : elements) {
      cursor.next();
      cursor.set((E) element);
    }
  }

  /** A copy whose class is Object[], whatever the collection's toArray gives. */
  public static Object[] copyOf(Collection<?> collection) {
    Object[] elements = collection.toArray();
    return toArray(elements, elements.length, new Object[elements.length]);
  }

  /** Collection.toArray(T[]) for the first size elements. */
  public static <T> T[] toArray(Object[] elements, int size, T[] array) {
    T[] result = array.length < size ? Arrays.copyOf(array, size) : array;
    System.arraycopy(elements, 0, result, 0, size);
    if (result.length > size) result[size] = null;
    return result;
  }

  public static <E> Iterator<E> backwards(ListIterator<E> cursor) {
    return new Iterator<E>() {
      public boolean hasNext() {
        return cursor.hasPrevious();
      }

      public E next() {
        return cursor.previous();
      }

      public void remove() {
        cursor.remove();
      }
    };
  }

  public static <A, B> Iterator<B> mapped(Iterator<A> source, Function<? super A, ? extends B> function) {
    return new Iterator<B>() {
      public boolean hasNext() {
        return source.hasNext();
      }

      public B next() {
        return function.apply(source.next());
      }

      public void remove() {
        source.remove();
      }
    };
  }
}
