package shufflelab.util;

import java.util.Collection;
import java.util.NoSuchElementException;

/** Checks that several collections share, with Java's messages. */
public final class Checks {
  private Checks() {}

  public static void notEmpty(Collection<?> collection) {
    if (collection.isEmpty()) throw new NoSuchElementException();
  }

  /** For a collection without nulls, where null means that it is empty. */
  public static <E> E found(E element) {
    if (element == null) throw new NoSuchElementException();
    return element;
  }

  public static void index(int index, int size) {
    if (index < 0 || index >= size) throw badIndex(index, size);
  }

  /** A place between elements, where the end counts too. */
  public static void position(int index, int size) {
    if (index < 0 || index > size) throw badIndex(index, size);
  }

  public static void subList(int fromIndex, int toIndex, int size) {
    if (fromIndex < 0) throw new IndexOutOfBoundsException("fromIndex = " + fromIndex);
    if (toIndex > size) throw new IndexOutOfBoundsException("toIndex = " + toIndex);
    if (fromIndex > toIndex) {
      throw new IllegalArgumentException("fromIndex(" + fromIndex + ") > toIndex(" + toIndex + ")");
    }
  }

  /** Checks the parts of summary statistics, and says whether they describe any values. */
  public static boolean summary(long count, boolean minExceedsMax) {
    if (count < 0) throw new IllegalArgumentException("Negative count value");
    if (count > 0 && minExceedsMax) throw new IllegalArgumentException("Minimum greater than maximum");
    return count > 0;
  }

  private static IndexOutOfBoundsException badIndex(int index, int size) {
    return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
  }
}
