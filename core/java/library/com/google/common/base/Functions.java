package com.google.common.base;

import java.util.Map;

/** Common functions. */
public final class Functions {
  private Functions() {}

  public static <E> Function<E, E> identity() {
    return input -> input;
  }

  public static Function<Object, String> toStringFunction() {
    return Object::toString;
  }

  public static <E> Function<Object, E> constant(E value) {
    return input -> value;
  }

  public static <K, V> Function<K, V> forMap(Map<K, V> map) {
    return key -> {
      Preconditions.checkArgument(map.containsKey(key), "Key '%s' not present in map", key);
      return map.get(key);
    };
  }

  public static <K, V> Function<K, V> forMap(Map<K, ? extends V> map, V defaultValue) {
    return key -> map.containsKey(key) ? map.get(key) : defaultValue;
  }

  public static <A, B, C> Function<A, C> compose(Function<B, C> second, Function<A, ? extends B> first) {
    return input -> second.apply(first.apply(input));
  }
}
