package com.google.common.collect;

/** Sizes that callers ask for. */
final class Sizes {
  private Sizes() {}

  static int check(int size, String name) {
    if (size < 0) throw new IllegalArgumentException(name + " cannot be negative but was: " + size);
    return size;
  }

  /** The capacity that Guava gives a hash table, which decides its iteration order. */
  static int capacityFor(int expectedSize) {
    return check(expectedSize, "expectedSize") < 3 ? expectedSize + 1 : (int) (expectedSize / 0.75f + 1);
  }
}
