package shufflelab.util;

import java.util.Comparator;

/** The standard comparators. */
public final class Orders {
  private static final Comparator<Object> NATURAL = new Natural();
  private static final Comparator<Object> REVERSE = new ReverseNatural();

  private Orders() {}

  public static <T> Comparator<T> natural() {
    return (Comparator<T>) NATURAL;
  }

  public static <T> Comparator<T> reverse() {
    return (Comparator<T>) REVERSE;
  }

  /** The opposite of an order; null stands for the natural one. */
  public static <T> Comparator<T> reverse(Comparator<T> order) {
    if (order == null || order == NATURAL) return reverse();
    if (order == REVERSE) return natural();
    return order instanceof Reversed ? ((Reversed<T>) order).forward : new Reversed<T>(order);
  }

  /** Compares by an order; null stands for the natural one. */
  public static int compare(Comparator<?> order, Object first, Object second) {
    if (order == null) return ((Comparable<Object>) first).compareTo(second);
    return ((Comparator<Object>) order).compare(first, second);
  }

  /** Null compares to any value as nullSide. Without an order, all other values tie. */
  public static <T> Comparator<T> withNulls(Comparator<? super T> order, int nullSide) {
    return (first, second) -> {
      if (first == null) return second == null ? 0 : nullSide;
      if (second == null) return -nullSide;
      return order == null ? 0 : order.compare(first, second);
    };
  }

  private static final class Natural implements Comparator<Object> {
    public int compare(Object first, Object second) {
      return ((Comparable<Object>) first).compareTo(second);
    }
  }

  private static final class ReverseNatural implements Comparator<Object> {
    public int compare(Object first, Object second) {
      return ((Comparable<Object>) second).compareTo(first);
    }
  }

  private static final class Reversed<T> implements Comparator<T> {
    final Comparator<T> forward;

    Reversed(Comparator<T> forward) {
      this.forward = forward;
    }

    public int compare(T first, T second) {
      return forward.compare(second, first);
    }

    public boolean equals(Object other) {
      return other instanceof Reversed<?> reversed && forward.equals(reversed.forward);
    }

    public int hashCode() {
      return forward.hashCode() ^ Integer.MIN_VALUE;
    }
  }
}
