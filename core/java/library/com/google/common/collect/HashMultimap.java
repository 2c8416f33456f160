package com.google.common.collect;

import com.google.common.base.Preconditions;
import java.util.Set;

/** A hash table of hash sets. */
public final class HashMultimap<K, V> extends SetGroups<K, V> {
  private static final int GUESSED_VALUES_PER_KEY = 2;

  private final int expectedValuesPerKey;

  private HashMultimap(int expectedKeys, int expectedValuesPerKey) {
    super(Maps.newHashMapWithExpectedSize(expectedKeys));
    Preconditions.checkArgument(expectedValuesPerKey >= 0);
    this.expectedValuesPerKey = expectedValuesPerKey;
  }

  public static <K, V> HashMultimap<K, V> create() {
    return create(GUESSED_KEYS, GUESSED_VALUES_PER_KEY);
  }

  public static <K, V> HashMultimap<K, V> create(int expectedKeys, int expectedValuesPerKey) {
    return new HashMultimap<>(expectedKeys, expectedValuesPerKey);
  }

  public static <K, V> HashMultimap<K, V> create(Multimap<? extends K, ? extends V> other) {
    HashMultimap<K, V> copy = create(other.keySet().size(), GUESSED_VALUES_PER_KEY);
    copy.putAll(other);
    return copy;
  }

  Set<V> newGroup() {
    return Sets.newHashSetWithExpectedSize(expectedValuesPerKey);
  }
}
