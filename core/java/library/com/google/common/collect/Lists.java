package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Preconditions;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;

/** Makes lists and views of them. */
public final class Lists {
  private Lists() {}

  public static <E> ArrayList<E> newArrayList() {
    return new ArrayList<>();
  }

  @SafeVarargs
  public static <E> ArrayList<E> newArrayList(E... elements) {
    return new ArrayList<>(Arrays.asList(elements));
  }

  public static <E> ArrayList<E> newArrayList(Iterable<? extends E> elements) {
    return Iterables.fill(new ArrayList<E>(), elements);
  }

  public static <E> ArrayList<E> newArrayList(Iterator<? extends E> elements) {
    ArrayList<E> list = new ArrayList<>();
    Iterators.addAll(list, elements);
    return list;
  }

  public static <E> ArrayList<E> newArrayListWithCapacity(int capacity) {
    return new ArrayList<>(Sizes.check(capacity, "initialArraySize"));
  }

  public static <E> ArrayList<E> newArrayListWithExpectedSize(int size) {
    return new ArrayList<>(Sizes.check(size, "arraySize"));
  }

  public static <E> LinkedList<E> newLinkedList() {
    return new LinkedList<>();
  }

  public static <E> LinkedList<E> newLinkedList(Iterable<? extends E> elements) {
    return Iterables.fill(new LinkedList<E>(), elements);
  }

  public static <E> CopyOnWriteArrayList<E> newCopyOnWriteArrayList() {
    return new CopyOnWriteArrayList<>();
  }

  public static <E> List<E> asList(E first, E[] rest) {
    return view(() -> rest.length + 1, index -> index == 0 ? first : rest[index - 1]);
  }

  public static <E> List<E> reverse(List<E> list) {
    return list.reversed();
  }

  public static <F, T> List<T> transform(List<F> source, Function<? super F, ? extends T> function) {
    return new AbstractList<T>() {
      public int size() {
        return source.size();
      }

      public T get(int index) {
        return function.apply(source.get(index));
      }

      public T remove(int index) {
        return function.apply(source.remove(index));
      }

      public Iterator<T> iterator() {
        return Iterators.transform(source.iterator(), function);
      }
    };
  }

  public static <T> List<List<T>> partition(List<T> list, int size) {
    Preconditions.checkArgument(size > 0);
    return view(
        () -> Math.ceilDiv(list.size(), size),
        index -> list.subList(index * size, index * size + Math.min(size, list.size() - index * size)));
  }

  public static ImmutableList<Character> charactersOf(String text) {
    return ImmutableList.copyOf(charactersOf((CharSequence) text));
  }

  public static List<Character> charactersOf(CharSequence text) {
    return view(text::length, text::charAt);
  }

  @SafeVarargs
  public static <B> List<List<B>> cartesianProduct(List<? extends B>... axes) {
    return cartesianProduct(Arrays.asList(axes));
  }

  /** The last axis changes fastest. */
  public static <B> List<List<B>> cartesianProduct(List<? extends List<? extends B>> axes) {
    List<List<B>> copies = new ArrayList<>();
    for (List<? extends B> axis : axes) copies.add(ImmutableList.copyOf(axis));
    double size = copies.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    Preconditions.checkArgument(
        size <= Integer.MAX_VALUE, "Cartesian product too large; must have size at most Integer.MAX_VALUE");
    return view(() -> (int) size, index -> {
      List<B> point = new ArrayList<>();
      for (List<B> axis : copies.reversed()) {
        point.add(0, axis.get(index % axis.size()));
        index /= axis.size();
      }
      return ImmutableList.copyOf(point);
    });
  }

  private static <E> List<E> view(IntSupplier size, IntFunction<E> elementAt) {
    return new AbstractList<E>() {
      public int size() {
        return size.getAsInt();
      }

      public E get(int index) {
        return elementAt.apply(Preconditions.checkElementIndex(index, size()));
      }
    };
  }
}
