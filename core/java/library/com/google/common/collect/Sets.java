package com.google.common.collect;

import com.google.common.base.Preconditions;
import com.google.common.base.Predicate;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes sets and views of them. */
public final class Sets {
  private static final int MAX_POWER_SET_INPUT = 30;

  private Sets() {}

  public static <E> HashSet<E> newHashSet() {
    return new HashSet<>();
  }

  @SafeVarargs
  public static <E> HashSet<E> newHashSet(E... elements) {
    return Iterables.fill(Sets.<E>newHashSetWithExpectedSize(elements.length), Arrays.asList(elements));
  }

  public static <E> HashSet<E> newHashSet(Iterable<? extends E> elements) {
    if (elements instanceof Collection) return new HashSet<>((Collection<? extends E>) elements);
    return newHashSet(elements.iterator());
  }

  public static <E> HashSet<E> newHashSet(Iterator<? extends E> elements) {
    HashSet<E> set = new HashSet<>();
    Iterators.addAll(set, elements);
    return set;
  }

  public static <E> HashSet<E> newHashSetWithExpectedSize(int size) {
    return new HashSet<>(Sizes.capacityFor(size));
  }

  public static <E> LinkedHashSet<E> newLinkedHashSet() {
    return new LinkedHashSet<>();
  }

  public static <E> LinkedHashSet<E> newLinkedHashSet(Iterable<? extends E> elements) {
    return Iterables.fill(new LinkedHashSet<E>(), elements);
  }

  public static <E> LinkedHashSet<E> newLinkedHashSetWithExpectedSize(int size) {
    return new LinkedHashSet<>(Sizes.capacityFor(size));
  }

  public static <E extends Comparable> TreeSet<E> newTreeSet() {
    return new TreeSet<>();
  }

  public static <E extends Comparable> TreeSet<E> newTreeSet(Iterable<? extends E> elements) {
    return Iterables.fill(new TreeSet<E>(), elements);
  }

  public static <E> TreeSet<E> newTreeSet(Comparator<? super E> order) {
    return new TreeSet<>(Objects.requireNonNull(order));
  }

  public static <E> Set<E> newConcurrentHashSet() {
    return ConcurrentHashMap.newKeySet();
  }

  public static <E> Set<E> newIdentityHashSet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }

  public static <E> SetView<E> union(Set<? extends E> first, Set<? extends E> second) {
    return new SetView<E>(Iterables.<E>concat(first, difference(second, first)),
        element -> first.contains(element) || second.contains(element));
  }

  public static <E> SetView<E> intersection(Set<E> first, Set<?> second) {
    return new SetView<E>(
        Iterables.filter(first, second::contains), element -> first.contains(element) && second.contains(element));
  }

  public static <E> SetView<E> difference(Set<E> first, Set<?> second) {
    return new SetView<E>(
        Iterables.filter(first, element -> !second.contains(element)),
        element -> first.contains(element) && !second.contains(element));
  }

  public static <E> SetView<E> symmetricDifference(Set<? extends E> first, Set<? extends E> second) {
    return union(difference(first, second), difference(second, first));
  }

  public static <E> Set<E> filter(Set<E> source, Predicate<? super E> predicate) {
    return asSet(Collections2.filter(source, predicate));
  }

  @SafeVarargs
  public static <B> Set<List<B>> cartesianProduct(Set<? extends B>... axes) {
    return cartesianProduct(Arrays.asList(axes));
  }

  public static <B> Set<List<B>> cartesianProduct(List<? extends Set<? extends B>> axes) {
    List<List<B>> lists = new ArrayList<>();
    for (Set<? extends B> axis : axes) lists.add(new ArrayList<>(axis));
    return asSet(Lists.<B>cartesianProduct(lists));
  }

  /** The nth subset has the elements at n's bits. */
  public static <E> Set<Set<E>> powerSet(Set<E> set) {
    List<E> elements = ImmutableList.copyOf(set);
    int size = elements.size();
    Preconditions.checkArgument(size <= MAX_POWER_SET_INPUT, "Too many elements to create power set: %s > 30", size);
    IntFunction<Set<E>> subset =
        bits -> ImmutableSet.copyOf(BitSet.valueOf(new long[] {bits}).stream().mapToObj(elements::get).iterator());
    return new AbstractSet<Set<E>>() {
      public int size() {
        return 1 << size;
      }

      public Iterator<Set<E>> iterator() {
        return IntStream.range(0, size()).mapToObj(subset).iterator();
      }

      public String toString() {
        return "powerSet(" + Maps.toMap(elements, elements::indexOf) + ")";
      }
    };
  }

  /** For a collection that has no duplicates. */
  static <E> Set<E> asSet(Collection<E> distinct) {
    return new AbstractSet<E>() {
      public int size() {
        return distinct.size();
      }

      public Iterator<E> iterator() {
        return distinct.iterator();
      }

      public boolean contains(Object element) {
        return distinct.contains(element);
      }

      public boolean add(E element) {
        return distinct.add(element);
      }

      public boolean remove(Object element) {
        return distinct.remove(element);
      }

      public void clear() {
        distinct.clear();
      }
    };
  }

  /** A live view of two sets that cannot be changed. */
  public static final class SetView<E> extends AbstractSet<E> {
    private final Iterable<E> elements;
    private final Predicate<Object> members;

    private SetView(Iterable<E> elements, Predicate<Object> members) {
      this.elements = elements;
      this.members = members;
    }

    public int size() {
      return Iterables.size(elements);
    }

    public UnmodifiableIterator<E> iterator() {
      return Iterators.unmodifiableIterator(elements.iterator());
    }

    public boolean contains(Object element) {
      return members.apply(element);
    }

    public ImmutableSet<E> immutableCopy() {
      return ImmutableSet.copyOf(elements);
    }

    public <S extends Set<E>> S copyInto(S target) {
      return Iterables.fill(target, elements);
    }
  }
}
