package com.google.common.collect;

import java.util.ArrayList;
import java.util.List;

/** Operations on multisets. */
public final class Multisets {
  private Multisets() {}

  public static <E> Multiset.Entry<E> immutableEntry(E element, int count) {
    return new CountingMultiset.Tally<>(element, Sizes.check(count, "count"));
  }

  public static <E> ImmutableMultiset<E> copyHighestCountFirst(Multiset<E> source) {
    List<Multiset.Entry<E>> entries = new ArrayList<>(source.entrySet());
    entries.sort((first, second) -> second.getCount() - first.getCount());
    Multiset<E> copy = LinkedHashMultiset.create();
    for (Multiset.Entry<E> entry : entries) copy.add(entry.getElement(), entry.getCount());
    return new ImmutableMultiset<>(copy);
  }

  public static boolean containsOccurrences(Multiset<?> whole, Multiset<?> part) {
    return part.elementSet().stream().allMatch(element -> whole.count(element) >= part.count(element));
  }

  public static boolean removeOccurrences(Multiset<?> target, Iterable<?> unwanted) {
    boolean changed = false;
    for (Object element : Lists.newArrayList(unwanted)) changed |= target.remove(element);
    return changed;
  }
}
