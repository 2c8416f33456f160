package com.google.common.collect;

import com.google.common.base.Function;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import shufflelab.util.Orders;

/** A comparator with chained operations. */
public abstract class Ordering<T> implements Comparator<T> {
  protected Ordering() {}

  public abstract int compare(T left, T right);

  public static <C extends Comparable> Ordering<C> natural() {
    return from(Orders.<C>natural());
  }

  public static <T> Ordering<T> from(Comparator<T> order) {
    if (order instanceof Ordering<T> ordering) return ordering;
    return new Ordering<T>() {
      public int compare(T left, T right) {
        return order.compare(left, right);
      }
    };
  }

  public static Ordering<Object> usingToString() {
    return from(Comparator.comparing(Object::toString));
  }

  public static Ordering<Object> allEqual() {
    return from((left, right) -> 0);
  }

  public static <T> Ordering<T> explicit(List<T> valuesInOrder) {
    Map<T, Integer> ranks = Maps.toMap(valuesInOrder, valuesInOrder::indexOf);
    ToIntFunction<T> rank = value -> {
      if (!ranks.containsKey(value)) throw new ClassCastException("Cannot compare value: " + value);
      return ranks.get(value);
    };
    return from((left, right) -> rank.applyAsInt(left) - rank.applyAsInt(right));
  }

  @SafeVarargs
  public static <T> Ordering<T> explicit(T least, T... rest) {
    return explicit(Lists.asList(least, rest));
  }

  public <S extends T> Ordering<S> reverse() {
    return from((left, right) -> compare(right, left));
  }

  public <S extends T> Ordering<S> nullsFirst() {
    return from(Comparator.<S>nullsFirst(this));
  }

  public <S extends T> Ordering<S> nullsLast() {
    return from(Comparator.<S>nullsLast(this));
  }

  public <F> Ordering<F> onResultOf(Function<F, ? extends T> function) {
    return from((left, right) -> compare(function.apply(left), function.apply(right)));
  }

  public <U extends T> Ordering<U> compound(Comparator<? super U> tieBreaker) {
    return from(((Comparator<U>) this).thenComparing(tieBreaker));
  }

  public <S extends T> Ordering<Iterable<S>> lexicographical() {
    return from((left, right) -> {
      Iterator<S> others = right.iterator();
      for (S element : left) {
        int order = others.hasNext() ? compare(element, others.next()) : 1;
        if (order != 0) return order;
      }
      return others.hasNext() ? -1 : 0;
    });
  }

  public <E extends T> E min(E first, E second) {
    return compare(first, second) <= 0 ? first : second;
  }

  public <E extends T> E max(E first, E second) {
    return compare(first, second) >= 0 ? first : second;
  }

  public <E extends T> E min(Iterator<E> values) {
    E least = values.next();
    while (values.hasNext()) least = min(least, values.next());
    return least;
  }

  public <E extends T> E max(Iterator<E> values) {
    E greatest = values.next();
    while (values.hasNext()) greatest = max(greatest, values.next());
    return greatest;
  }

  public <E extends T> E min(Iterable<E> values) {
    return min(values.iterator());
  }

  public <E extends T> E max(Iterable<E> values) {
    return max(values.iterator());
  }

  public <E extends T> List<E> sortedCopy(Iterable<E> values) {
    List<E> copy = Lists.newArrayList(values);
    copy.sort(this);
    return copy;
  }

  public <E extends T> ImmutableList<E> immutableSortedCopy(Iterable<E> values) {
    return ImmutableList.sortedCopyOf(this, values);
  }

  public boolean isOrdered(Iterable<? extends T> values) {
    return neighboursCompareBelow(values.iterator(), 1);
  }

  public boolean isStrictlyOrdered(Iterable<? extends T> values) {
    return neighboursCompareBelow(values.iterator(), 0);
  }

  private boolean neighboursCompareBelow(Iterator<? extends T> values, int bound) {
    for (T previous = Iterators.getNext(values, null); values.hasNext(); ) {
      if (compare(previous, previous = values.next()) >= bound) return false;
    }
    return true;
  }
}
